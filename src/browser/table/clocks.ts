import { all, onHtmx, room } from '../dom.ts';

/** Times in frames are the server's, and this device's clock may differ. */
const skewMs = Number(room.dataset.now) - Date.now();

/** Counts up how long each absent player has been away. */
export function runClocks(): void {
  tick();
  setInterval(tick, 1000);
  onHtmx('after:swap', tick);
}

function tick(): void {
  for (const clock of all('time[data-since]')) {
    const seconds = Math.max(0, Math.floor((Date.now() + skewMs - Number(clock.dataset.since)) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
}
