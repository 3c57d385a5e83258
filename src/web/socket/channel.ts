import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import { UNSENT_BYTES } from '../http/limits.ts';
import type { Outbox } from './outbox.ts';
import { writeText } from './text-frames.ts';

/** The page's watchdog gives up after twice this long without a frame. */
export const BEAT_MS = 1500;
/** Every channel is looked at this often. That costs less than two timers each, set back by every frame. */
export const TICK_MS = 100;

/** A ping follows every so many snapshots, and its pong shows that they were read. */
const SNAPSHOTS_A_PING = 8;
export const UNREAD_SNAPSHOTS = 3 * SNAPSHOTS_A_PING;

/** A socket with a heartbeat both ways. Traffic counts as a beat, so a busy table pays nothing for it. */
export class Channel {
  readonly #socket: WebSocket;
  /** The connection under it. Without compression `ws` queues nothing, so frames written here keep their order. */
  readonly #wire: Writable;
  readonly #outbox: Outbox;
  readonly #beat: string;
  readonly #pingMs: number;
  #unsentMs = 0;
  #unheardMs = 0;
  #snapshotsSent = 0;
  #snapshotsRead = 0;
  #withheld: Buffer | undefined;

  constructor(socket: WebSocket, wire: Writable, outbox: Outbox, beat: string, pingMs: number) {
    this.#socket = socket;
    this.#wire = wire;
    this.#outbox = outbox;
    this.#beat = beat;
    this.#pingMs = pingMs;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(shared: string, personal = ''): void {
    this.#unsentMs = 0;
    this.#outbox.add(() => this.#write(shared, personal));
  }

  /** The kernel would queue minutes of snapshots for a slow reader. So only the newest waits, until the reader catches up. */
  sendSnapshot(snapshot: Buffer): void {
    const isBehind = this.#snapshotsSent - this.#snapshotsRead >= UNREAD_SNAPSHOTS;
    this.#withheld = isBehind ? snapshot : undefined;
    this.#outbox.flush();
    if (isBehind || !this.#mayWrite()) return;
    this.#unsentMs = 0;
    this.#socket.send(snapshot);
    if (++this.#snapshotsSent % SNAPSHOTS_A_PING === 0) this.#socket.ping(`${this.#snapshotsSent}`);
  }

  answered(pong: Buffer): void {
    this.heard();
    const read = Number(pong.toString());
    if (!(read > this.#snapshotsRead && read <= this.#snapshotsSent)) return;
    this.#snapshotsRead = read;
    if (this.#withheld) this.sendSnapshot(this.#withheld);
  }

  beat(): void {
    this.send(this.#beat);
  }

  heard(): void {
    this.#unheardMs = 0;
  }

  tick(): void {
    this.#unsentMs += TICK_MS;
    this.#unheardMs += TICK_MS;
    if (this.#unsentMs >= BEAT_MS) this.beat();
    if (this.#unheardMs === this.#pingMs) this.#socket.ping();
    else if (this.#unheardMs === 2 * this.#pingMs) this.#socket.terminate();
  }

  close(code: number, reason: string): void {
    this.#outbox.flush();
    this.#socket.close(code, reason);
  }

  /** It runs among other tables' writes, so a failure ends this socket alone. */
  #write(shared: string, personal: string): void {
    try {
      if (this.#mayWrite()) writeText(this.#wire, shared, personal);
    } catch (error) {
      this.#socket.emit('error', error);
    }
  }

  /** A reader that has stalled is dropped, and gets every region when it comes back. */
  #mayWrite(): boolean {
    if (this.isOpen && this.#wire.writableLength > UNSENT_BYTES) this.#socket.terminate();
    return this.isOpen;
  }
}
