import type { WebSocket } from '@fastify/websocket';
import { UNSENT_BYTES } from './limits.ts';

/** The page's watchdog gives up after twice this long without a frame. */
export const BEAT_MS = 1500;
/** Longer than a brisk table takes to come round, so that a player who is playing is never pinged. */
export const PING_MS = 8000;
/** In a race every second of an unnoticed silence is the other player's gain. */
export const RACE_PING_MS = 2000;

const AS_TEXT = { binary: false };

let last = { shared: '', bytes: Buffer.alloc(0) };

/** The sockets of a table are served in a row, so what they share is encoded once. */
function encoded(shared: string, personal: string): Buffer {
  if (shared !== last.shared) last = { shared, bytes: Buffer.from(shared) };
  return personal ? Buffer.concat([last.bytes, Buffer.from(personal)]) : last.bytes;
}

/** A socket with a heartbeat both ways. Traffic counts as a beat, so a busy table pays nothing for it. */
export class Link {
  readonly #socket: WebSocket;
  readonly #beat: string;
  readonly #quietOut: NodeJS.Timeout;
  readonly #quietIn: NodeJS.Timeout;
  #pinged = false;

  constructor(socket: WebSocket, beat: string, pingMs = PING_MS) {
    this.#socket = socket;
    this.#beat = beat;
    this.#quietOut = setInterval(() => this.beat(), BEAT_MS);
    this.#quietIn = setInterval(() => this.#ping(), pingMs);
    const heard = (): void => {
      this.#pinged = false;
      this.#quietIn.refresh();
    };
    socket.on('message', heard).on('pong', heard);
    socket.on('close', () => {
      clearInterval(this.#quietOut);
      clearInterval(this.#quietIn);
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** A reader that has stalled is dropped, and gets a snapshot when it comes back. */
  send(shared: string, personal = ''): void {
    if (!this.isOpen) return;
    if (this.#socket.bufferedAmount > UNSENT_BYTES) {
      this.#socket.terminate();
      return;
    }
    this.#socket.send(encoded(shared, personal), AS_TEXT);
    this.#quietOut.refresh();
  }

  beat(): void {
    this.send(this.#beat);
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }

  #ping(): void {
    if (this.#pinged) this.#socket.terminate();
    else this.#socket.ping();
    this.#pinged = true;
  }
}
