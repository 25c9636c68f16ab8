/** A fault in what was asked or supplied. Its message is written for the person who asked. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Thrown by a monitor to unwind work that is no longer wanted. */
export class Cancelled extends Error {
  override name = 'Cancelled';

  constructor() {
    super('Cancelled.');
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
