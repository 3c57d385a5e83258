import { all, onHtmx, room } from '../dom.ts';

const HOUR_SECONDS = 3600;
const DAY_HOURS = 24;
const URGENT_SECONDS = 5;

/** Times in frames are the server's, and this device's clock may differ. */
const skewMs = Number(room.dataset.now) - Date.now();

/** Counts up how long the table has waited, and down how long a move may still take. */
export function runClocks(): void {
  tick();
  setInterval(tick, 1000);
  onHtmx('after:swap', tick);
}

function tick(): void {
  const now = Date.now() + skewMs;
  for (const clock of all('time[data-since]')) clock.textContent = worded((now - Number(clock.dataset.since)) / 1000);
  for (const clock of all('time[data-until]')) {
    const { until, reserveUntil } = clock.dataset;
    const inReserve = now > Number(until);
    const seconds = Math.ceil((Number(inReserve ? reserveUntil : until) - now) / 1000);
    clock.textContent = `${inReserve ? '+' : ''}${worded(seconds)}`;
    clock.parentElement?.toggleAttribute('data-local-urgent', inReserve || seconds <= URGENT_SECONDS);
  }
}

function worded(elapsed: number): string {
  const seconds = Math.max(0, Math.floor(elapsed));
  const hours = Math.floor(seconds / HOUR_SECONDS);
  if (hours >= DAY_HOURS) return `${Math.floor(hours / DAY_HOURS)} ${room.dataset.days}`;
  return hours > 0
    ? `${hours} ${room.dataset.hours}`
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
