import { WebSocket } from 'ws';
import { forwardedFor } from './addresses.ts';
import { within } from './lifetime.ts';
import { Screen } from './screen.ts';

const CONNECT_MS = 30_000;

/** One seat's cookie, its socket, and what that socket has shown it. */
export class Player {
  readonly tableUrl: string;
  readonly cookie: string;
  readonly address: string | undefined;
  screen = new Screen();
  socket: WebSocket | undefined;
  /** Heartbeats included. */
  bytesReceived = 0;
  /** When its socket was opened, or last brought anything. */
  heardAt = 0;
  /** Called after the screen has read the frame. Heartbeats are left out. */
  onFrame: (frame: string) => void = () => undefined;
  onSnapshot: (snapshot: Buffer) => void = () => undefined;
  onClose: () => void = () => undefined;

  constructor(tableUrl: string, cookie: string, address?: string) {
    this.tableUrl = tableUrl;
    this.cookie = cookie;
    this.address = address;
  }

  get headers(): Record<string, string> {
    return { cookie: this.cookie, ...forwardedFor(this.address) };
  }

  get isConnected(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Resolves with whether a first frame came before the socket closed. */
  connect(): Promise<boolean> {
    const socket = new WebSocket(`${this.tableUrl.replace('http', 'ws')}/ws`, {
      headers: this.headers,
      perMessageDeflate: false,
    });
    this.socket = socket;
    this.screen = new Screen();
    this.heardAt = performance.now();
    const answered = new Promise<boolean>((resolve) => {
      socket.on('message', (data: Buffer, isBinary) => this.socket === socket && this.#receive(data, isBinary));
      socket.once('message', () => resolve(true));
      // A close follows every error.
      socket.on('error', () => undefined);
      socket.on('close', () => {
        resolve(false);
        if (this.socket === socket) this.onClose();
      });
    });
    return within(CONNECT_MS, 'a snapshot', answered);
  }

  send(frame: object): void {
    this.socket?.send(JSON.stringify(frame));
  }

  /** Goes for good, without a call to `onClose`. */
  leave(): void {
    this.socket?.terminate();
    this.socket = undefined;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    this.bytesReceived += data.length;
    this.heardAt = performance.now();
    if (isBinary) {
      this.onSnapshot(data);
      return;
    }
    // The hooks are ASCII, and decoding the names would only slow the generator.
    const frame = data.toString('latin1');
    if (frame.startsWith('{')) return;
    this.screen.read(frame);
    this.onFrame(frame);
  }
}
