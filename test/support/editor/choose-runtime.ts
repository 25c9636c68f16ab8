import { messageOf } from '../../../src/core/errors';
import { codeServer } from './code-server';
import { desktop } from './desktop';
import type { Runtime } from './runtime';

/** Desktop VS Code where it can be had and shown, otherwise code-server. */
export async function chooseRuntime(): Promise<Runtime> {
  const { NEARBY_EDITOR: choice, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (choice === 'desktop') return desktop();
  if (choice === 'code-server') return codeServer();
  if (choice) throw new Error(`NEARBY_EDITOR must be desktop or code-server, not "${choice}".`);

  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return codeServer();
  try {
    return await desktop();
  } catch (error) {
    console.error(`${messageOf(error)}\nUsing code-server instead.`);
    return codeServer();
  }
}
