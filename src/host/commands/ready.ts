import { Cancelled } from '../../core/errors';
import { withProgress } from '../feedback';
import type { OpenFile, Snapshot } from '../files/open-file';
import { pickColumns } from './choose-columns';

/** A file's index for a command: with progress, and asking for columns where none can be guessed. */
export async function ready(file: OpenFile): Promise<Snapshot> {
  try {
    return await withProgress(`Indexing ${file.name}`, ({ signal, onProgress }) => {
      const listener = file.onDidChange((state) => state.status === 'loading' && onProgress(state));
      signal.addEventListener('abort', () => file.cancelLoad());
      return file.snapshot().finally(() => listener.dispose());
    });
  } catch (error) {
    if (file.state.status !== 'needs-columns') throw error;
    if (!(await pickColumns(file))) throw new Cancelled();
    return ready(file);
  }
}
