export interface Point {
  readonly x: number;
  readonly y: number;
}

export const WINDOW = { width: 1280, height: 720 };

/** One page in a browser of its own. */
export interface Driver {
  visit(url: string): Promise<void>;
  /** The function is sent as text, so it sees nothing but the page and its arguments. */
  run<Args extends unknown[], Value>(script: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>>;
  /** Presses the mouse at one point and releases it at the other, which for a click is the same. */
  stroke(from: Point, to: Point): Promise<void>;
  /** Puts a key down or lets it go. A key is named by what it types. */
  setKey(key: string, isDown: boolean): Promise<void>;
  screenshot(): Promise<Uint8Array>;
}

export interface Surroundings {
  /** An empty folder for all that the browser writes. */
  readonly home: string;
  /** Every request but those to 127.0.0.1 must go to this port. */
  readonly proxyPort: number;
}

export interface Engine {
  readonly name: string;
  /** The browser ends with the test that launched it. */
  launch(surroundings: Surroundings): Promise<Driver>;
}
