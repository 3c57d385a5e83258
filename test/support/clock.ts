import { vi } from 'vitest';

/** Stops the calendar and the monotonic clock, but no timer. `setTo` moves both, counting from the stop. */
export function stopClocks() {
  // A whole number, or a deadline that is added up in two steps could lie a rounding error past the same sum in one.
  const [date, uptime] = [Date.now(), Math.ceil(performance.now())];
  const spy = vi.spyOn(performance, 'now');
  const setTo = (ms: number): void => {
    vi.setSystemTime(date + ms);
    spy.mockReturnValue(uptime + ms);
  };
  setTo(0);
  const restore = (): void => {
    spy.mockRestore();
    vi.useRealTimers();
  };
  return { setTo, restore };
}

const MOST_PASSES = 100_000;

/** Lets the event loop turn, with no time passing on a faked clock. */
export async function until(reached: () => unknown): Promise<void> {
  for (let pass = 0; !reached(); pass++) {
    if (pass === MOST_PASSES) throw new Error('It never happened');
    await new Promise(setImmediate);
  }
}
