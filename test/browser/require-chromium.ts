import { findChromium } from '../support/chromium.ts';

/** Stops the run with one message, where every file would otherwise fail in turn. */
export function setup(): void {
  findChromium();
}
