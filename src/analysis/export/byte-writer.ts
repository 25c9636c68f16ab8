/** Below this length, a loop is quicker than a call into the runtime. */
const SHORT = 40;

/** A growing run of UTF-8. */
export class ByteWriter {
  length = 0;
  private bytes: Buffer<ArrayBuffer>;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafeSlow(Math.ceil(capacity));
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    const { bytes, length } = this;
    let ascii = text.length < SHORT;
    for (let i = 0; ascii && i < text.length; i++) {
      ascii = (bytes[length + i] = text.charCodeAt(i)) < 128;
    }
    this.length += ascii ? text.length : bytes.write(text, length);
  }

  /** A whole number from 0, without making a string of it. */
  whole(value: number): void {
    this.reserve(10);
    for (let power = 1; power === 1 || power <= value; power *= 10) this.length++;
    let at = this.length;
    let rest = value | 0;
    do this.bytes[--at] = 48 + (rest % 10);
    while ((rest = (rest / 10) | 0) > 0);
  }

  copy(source: Uint8Array, start: number, end: number): void {
    this.reserve(end - start);
    const { bytes } = this;
    if (end - start >= 4 * SHORT) bytes.set(source.subarray(start, end), this.length);
    else for (let from = start, to = this.length; from < end; from++) bytes[to++] = source[from];
    this.length += end - start;
  }

  /** Writes again what was written between two lengths. */
  repeat(start: number, end: number): void {
    this.reserve(end - start);
    this.bytes.copyWithin(this.length, start, end);
    this.length += end - start;
  }

  finish(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.bytes.buffer, 0, this.length);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const { bytes } = this;
    this.bytes = Buffer.allocUnsafeSlow(2 * (this.length + more));
    bytes.copy(this.bytes, 0, 0, this.length);
  }
}
