import { aroundSwaps, first, onHtmx, pace } from '../../../browser/dom.ts';
import { type Connection, dropIfStale, type Incoming } from '../../../browser/table/connection.ts';

/** The fourth card lands, is seen for a second, and the trick is swept. */
export const LOOK_MS: number = 1400 * Math.min(pace, 2);
/** With this many frames waiting the table is far ahead, and catching up matters more than looking. */
const BACKLOG = 6;

function takenTrick(): string | undefined {
  return first('.trick.taken:not(.carried)')?.id;
}

/** Holds back frames, never clicks, so that a quick next lead cannot hide a finished trick. */
export function paceFrames(): void {
  let lookUntil = 0;
  let waiting = 0;

  onHtmx<{ connection: Connection }>('ws:after:connection', ({ connection }) => {
    lookUntil = 0;
    waiting = 0;
    connection.socket.addEventListener('message', () => waiting++);
  });

  onHtmx<Incoming>('ws:before:message:incoming', (incoming) => {
    const holdMs = waiting-- > BACKLOG || document.hidden ? 0 : lookUntil - performance.now();
    if (holdMs <= 0) return;
    incoming.waitUntil(new Promise((resolve) => setTimeout(resolve, holdMs)).then(() => dropIfStale(incoming)));
  });

  aroundSwaps(takenTrick, (before) => {
    if (takenTrick() && takenTrick() !== before) lookUntil = performance.now() + LOOK_MS;
  });
}
