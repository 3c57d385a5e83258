import { first, onHtmx } from '../dom.ts';

/** A table that everyone has walked away from must not drain a battery. */
const IDLE_MS = 10 * 60_000;

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let idleTimer: number | undefined;

/** Keeps the screen on while a live game is played, and only then. */
export function keepScreenOn(): void {
  if (!('wakeLock' in navigator)) return;
  onHtmx('after:swap', follow);
  // Safari grants the lock only after a touch, and every browser takes it back from a hidden page.
  for (const type of ['click', 'visibilitychange']) document.addEventListener(type, follow);
  follow();
}

function follow(): void {
  clearTimeout(idleTimer);
  if (document.hidden || !first('[data-phase=playing]:not([data-manner=leisure], [data-paused])')) {
    release();
    return;
  }
  idleTimer = setTimeout(release, IDLE_MS);
  lock ??= request();
}

/** A refusal, as when the battery is low, only lets the screen dim as usual. */
async function request(): Promise<WakeLockSentinel | undefined> {
  const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
  if (!granted) lock = undefined;
  return granted;
}

function release(): void {
  void lock?.then((granted) => granted?.release());
  lock = undefined;
}
