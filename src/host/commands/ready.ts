import { Cancelled } from '../../core/errors';
import { withProgress } from '../feedback';
import type { OpenFile, Snapshot } from '../files/open-file';
import { pickColumns, pickDecimalMark } from './choose-columns';

/** A file's index for a command: with progress, and asking for what cannot be guessed. */
export async function ready(file: OpenFile): Promise<Snapshot> {
  try {
    return await withProgress(`Indexing ${file.name}`, ({ signal, onProgress }) => {
      const listener = file.onDidChange((state) => state.status === 'loading' && onProgress(state));
      signal.addEventListener('abort', () => file.cancelLoad());
      return file.snapshot().finally(() => listener.dispose());
    });
  } catch (error) {
    const { state } = file;
    const ambiguous = state.status === 'failed' && state.cause === 'AmbiguousNumber';
    if (!ambiguous && state.status !== 'needs-columns') throw error;
    if (!(await (ambiguous ? pickDecimalMark(file, state.message) : pickColumns(file))))
      throw new Cancelled();
    return ready(file);
  }
}
