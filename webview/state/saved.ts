import { type Signal, signal } from '@preact/signals';
import { webview } from './host';

/** Saving waits this long, so that a drag does not save at every frame. */
const SAVE_MILLISECONDS = 100;

const state = { ...webview.getState() };
let timer: number | undefined;

/** A signal that outlives a reload of the window. Its value must survive JSON. */
export function saved<T>(key: string, initial: T): Signal<T> {
  const value = signal(key in state ? (state[key] as T) : initial);
  value.subscribe((next) => {
    state[key] = next;
    window.clearTimeout(timer);
    timer = window.setTimeout(() => webview.setState(state), SAVE_MILLISECONDS);
  });
  return value;
}
