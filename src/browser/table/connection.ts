import { all, first, onHtmx, room } from '../dom.ts';

/** The server sends something at least every 1.5 s. */
const SILENCE_MS = 3200;
/** After a wake-up the link is suspect, and gets this long to answer a ping. */
const ANSWER_MS = 900;
const PROBE_EVERY_MS = 600;
const PROBE_TIMEOUT_MS = 3000;
const BLIND_TRIES = 3;
const BLIND_TRY_MS = 1200;
/** After this many sockets have failed, each just after a page request got through, sockets are being blocked. */
const BLOCKED_AFTER = 2;
const CLOSED_FOR_GOOD = 4000;

export interface Connection {
  readonly socket: WebSocket;
}

export interface Incoming {
  readonly connection: Connection;
  cancelled: boolean;
  waitUntil(promise: Promise<void>): void;
}

declare const htmx: { process(root: Element, force: boolean): void };

let state: 'connecting' | 'live' | 'down' | 'closed' = 'connecting';
let current: Connection | undefined;
let watchdog: number | undefined;
let prober: number | undefined;
let patience = SILENCE_MS;
let unopened = 0;
let snapshotListener: ((snapshot: ArrayBuffer, connection: Connection) => void) | undefined;

function isCurrent(connection: Connection): boolean {
  return connection === current;
}

/** A frame of an abandoned socket must not overwrite what its successor has shown. */
export function dropIfStale(incoming: Incoming): void {
  incoming.cancelled = !isCurrent(incoming.connection);
}

/** Sends a frame that no form holds. False when there is no link to send it on. */
export function send(frame: object): boolean {
  if (state !== 'live') return false;
  current?.socket.send(JSON.stringify(frame));
  return true;
}

/** For a real-time game, whose ticks come as binary frames. */
export function onSnapshot(listener: NonNullable<typeof snapshotListener>): void {
  snapshotListener = listener;
}

export function isLocked(): boolean {
  return room.classList.contains('offline');
}

/**
 * Keeps the socket alive. htmx's own reconnecting is off: it cannot see a silent link, and browsers delay
 * sockets after repeated failures. So a lost link is probed over HTTP, and a socket opened once that answers.
 */
export function keepConnected(): void {
  onHtmx<{ connection: Connection }>('ws:before:connection', ({ connection }) => {
    current = connection;
    if (state === 'connecting') expectWithin(patience, 0);
  });
  onHtmx('ws:before:message:incoming', dropIfStale);
  onHtmx<{ connection: Connection }>('ws:after:connection', ({ connection }) => {
    unopened = 0;
    connection.socket.binaryType = 'arraybuffer';
    connection.socket.addEventListener('message', ({ data }) => isCurrent(connection) && heard(data));
  });
  onHtmx<{ connection: Connection; code: number | null }>('ws:close', ({ connection, code }) => {
    if (!isCurrent(connection)) return;
    if (code === CLOSED_FOR_GOOD) settle('closed');
    else lose();
  });
  window.addEventListener('offline', check);
  window.addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}

function heard(frame: string | ArrayBuffer): void {
  if (state !== 'live') settle('live');
  patience = SILENCE_MS;
  expectWithin(SILENCE_MS, BLIND_TRIES);
  if (typeof frame !== 'string') snapshotListener?.(frame, current as Connection);
  // The server was upgraded under this page, whose styles and scripts may not fit its frames.
  else if (frame.startsWith('{') && JSON.parse(frame).version !== room.dataset.version) location.reload();
}

function check(): void {
  if (state === 'down') dialBlind(BLIND_TRIES);
  if (send({ event: 'ping' })) expectWithin(ANSWER_MS, BLIND_TRIES);
}

function expectWithin(ms: number, blindTries: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    // A link too slow to finish a handshake in time gets longer on the next try.
    if (state === 'connecting') patience *= 1.5;
    if (state !== 'down') lose();
    if (blindTries > 0) dialBlind(blindTries);
  }, ms);
}

/** Probes first use up the browser's idle connections, which died with the link. A socket always gets a new one. */
function dialBlind(tries: number): void {
  dial();
  expectWithin(BLIND_TRY_MS, tries - 1);
}

function dial(): void {
  current = undefined;
  htmx.process(room, true);
}

function lose(): void {
  current = undefined;
  settle('down');
  prober = setInterval(probe, PROBE_EVERY_MS);
}

function probe(): void {
  fetch('/healthz', { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    ({ ok }) => {
      if (!ok || state !== 'down') return;
      clearInterval(prober);
      state = 'connecting';
      unopened++;
      dial();
    },
    () => undefined,
  );
}

function settle(next: typeof state): void {
  state = next;
  clearTimeout(watchdog);
  clearInterval(prober);
  room.classList.toggle('offline', next !== 'live');
  first('.link-status span')?.toggleAttribute('hidden', next !== 'down');
  first('.link-status small')?.toggleAttribute('hidden', unopened < BLOCKED_AFTER);
  // The next socket's first frame unlocks what may be played.
  if (next !== 'live') for (const button of all('#play button')) button.setAttribute('aria-disabled', 'true');
}
