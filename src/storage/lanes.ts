/** Runs the tasks for one key one after another, and those for different keys side by side. */
export class Lanes {
  readonly #ends = new Map<string, Promise<void>>();

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.#ends.get(key) ?? Promise.resolve()).then(task);
    const forget = (): void => {
      if (this.#ends.get(key) === end) this.#ends.delete(key);
    };
    const end = result.then(forget, forget);
    this.#ends.set(key, end);
    return result;
  }

  async idle(): Promise<void> {
    while (this.#ends.size > 0) await Promise.all(this.#ends.values());
  }
}
