import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A bad network between a client and a server on loopback. */
export interface FaultyProxy {
  readonly port: number;
  readonly url: string;
  /** Nothing passes, not even a close, on open connections or on new ones. */
  stall(): void;
  /** The network is back, and what was held arrives late. */
  resume(): void;
  /** The network is back on another route: every connection so far stays open, and silent for good. */
  reroute(): void;
  /** While on, pages get through and WebSocket handshakes do not, as behind some firewalls. */
  refuseSockets(on: boolean): void;
  /** Closes every connection. */
  cut(): void;
  /** Closes the connections that have carried nothing since the last call, and counts them. */
  cutQuiet(): number;
  close(): Promise<void>;
}

class Line {
  state: 'flowing' | 'stalled' | 'dead' = 'flowing';
  quiet = false;
  readonly #ends: readonly Socket[];
  readonly #held: (() => void)[] = [];

  constructor(client: Socket, server: Socket) {
    this.#ends = [client, server];
    this.#relay(client, server);
    this.#relay(server, client);
  }

  resume(): void {
    if (this.state === 'dead') return;
    this.state = 'flowing';
    for (const deliver of this.#held.splice(0)) deliver();
  }

  cut(): void {
    for (const end of this.#ends) end.destroy();
  }

  #relay(from: Socket, to: Socket): void {
    from.on('data', (chunk) => this.#pass(() => to.write(chunk)));
    from.on('end', () => this.#pass(() => to.end()));
    from.on('error', () => this.#pass(() => to.destroy()));
  }

  #pass(deliver: () => void): void {
    this.quiet = false;
    if (this.state === 'flowing') deliver();
    else if (this.state === 'stalled') this.#held.push(deliver);
  }
}

export async function startProxy(targetPort: number): Promise<FaultyProxy> {
  const lines = new Set<Line>();
  const options = { allowHalfOpen: true, noDelay: true };
  let stalled = false;
  let refusing = false;

  const listener = createServer(options, (client) => {
    client.on('data', (chunk) => refusing && chunk.includes('Upgrade: websocket') && line.cut());
    const line = new Line(client, connect({ host: '127.0.0.1', port: targetPort, ...options }));
    if (stalled) line.state = 'stalled';
    lines.add(line);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;

  const cut = (doomed: Line[]): number => {
    for (const line of doomed) {
      line.cut();
      lines.delete(line);
    }
    return doomed.length;
  };

  return {
    port,
    url: `http://127.0.0.1:${port}`,
    stall() {
      stalled = true;
      for (const line of lines) if (line.state === 'flowing') line.state = 'stalled';
    },
    resume() {
      stalled = false;
      for (const line of lines) line.resume();
    },
    reroute() {
      stalled = false;
      for (const line of lines) line.state = 'dead';
    },
    refuseSockets(on) {
      refusing = on;
    },
    cut: () => void cut([...lines]),
    cutQuiet() {
      const count = cut([...lines].filter(({ quiet }) => quiet));
      for (const line of lines) line.quiet = true;
      return count;
    },
    async close() {
      cut([...lines]);
      await once(listener.close(), 'close');
    },
  };
}
