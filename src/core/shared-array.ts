interface SharedArrayType<T> {
  new (buffer: SharedArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed typed array that other threads see without a copy. */
export function sharedArray<T>(Type: SharedArrayType<T>, length: number): T {
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
}

export function sharedCopy<T extends Float64Array | Int32Array | Uint8Array>(array: T): T {
  const copy = sharedArray(array.constructor as unknown as SharedArrayType<T>, array.length);
  copy.set(array);
  return copy;
}
