import { vi } from 'vitest';

/** Stops the calendar and the monotonic clock, but no timer. `setTo` moves both, counting from the stop. */
export function stopClocks() {
  const [date, uptime] = [Date.now(), performance.now()];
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
