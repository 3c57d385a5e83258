type Changes = Map<string, string>;

/** The changes to one thing that the server has not confirmed. The browser keeps them, so they outlive the tab. */
export class Unsent {
  readonly #key: string;

  constructor(url: string) {
    this.#key = `unsent ${new URL(url, location.href).pathname}`;
  }

  read(): Changes {
    try {
      return new Map(JSON.parse(localStorage.getItem(this.#key) ?? '[]'));
    } catch {
      return new Map();
    }
  }

  keep(field: string, value: string): void {
    const changes = this.read();
    changes.delete(field);
    this.#write(changes.set(field, value));
  }

  /** A later value stays, whichever tab gave it. */
  forget(sent: ReadonlyMap<string, string>): void {
    this.#write(new Map([...this.read()].filter(([field, value]) => sent.get(field) !== value)));
  }

  #write(changes: Changes): void {
    try {
      if (changes.size > 0) localStorage.setItem(this.#key, JSON.stringify([...changes]));
      else localStorage.removeItem(this.#key);
    } catch {
      // A browser may forbid storage, or have none left. The changes then last as long as the page.
    }
  }
}
