/** The last result of some long work, kept for as long as what it was asked with stays the same. */
export class Latest<T> {
  private kept: { key: string; value: T } | undefined;

  async get(input: unknown, work: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(input);
    if (this.kept?.key === key) return this.kept.value;
    this.kept = undefined;
    const value = await work();
    this.kept = { key, value };
    return value;
  }

  forget(): void {
    this.kept = undefined;
  }
}
