import { Cancelled } from '../../src/core/errors';
import type { Progress } from '../../src/protocol/file-state';
import type { Input, Reply, RequestName, ToHost, ToPanel } from '../../src/protocol/panel';

export interface RequestOptions {
  version: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What the host says unasked. */
export type Notice = Exclude<ToPanel, { id: number }>;

export const webview = acquireVsCodeApi<Record<string, unknown>>();

const waiting = new Map<number, (message: Extract<ToPanel, { id: number }>) => void>();
let lastId = 0;

function post(message: ToHost): void {
  webview.postMessage(message);
}

/** Rejects with `Cancelled` when the signal aborts, or the file is no longer at `version`. */
export function request<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  { version, signal, onProgress }: RequestOptions,
): Promise<Reply<Name>> {
  const id = ++lastId;
  let cancel: () => void;
  return new Promise<Reply<Name>>((resolve, reject) => {
    cancel = () => {
      post({ type: 'cancel', id });
      reject(new Cancelled());
    };
    if (signal?.aborted) return reject(new Cancelled());
    signal?.addEventListener('abort', cancel);
    waiting.set(id, (message) => {
      if (message.type === 'progress') onProgress?.(message);
      else if (message.type === 'reply') resolve(message.output as Reply<Name>);
      else reject(message.message === undefined ? new Cancelled() : new Error(message.message));
    });
    post({ type: 'request', id, name, version, input });
  }).finally(() => {
    waiting.delete(id);
    signal?.removeEventListener('abort', cancel);
  });
}

export function connect(hear: (notice: Notice) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => {
    if ('id' in data) waiting.get(data.id)?.(data);
    else hear(data);
  });
  post({ type: 'ready' });
}
