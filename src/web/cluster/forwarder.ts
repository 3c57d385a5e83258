import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import type { FastifyReply } from 'fastify';
import { createProxyServer, type ProxyServerOptions } from 'httpxy';
import type { Peer } from '../../storage/sharing/leases.ts';
import { PASS_HEADER } from './pass.ts';

const CONNECT_MS = 1000;

/** `unreached` did nothing. After `cut`, the other server may have acted, but the visitor has had no answer. */
export type Forwarded = 'forwarded' | 'unreached' | 'cut';

/** Hands requests and sockets on to other servers. A socket's bytes are piped as they come, pings included. */
export class Forwarder {
  readonly #proxy = createProxyServer();
  /** Each connection that this server has opened, with the id of the server at its other end. */
  readonly #open = new Map<Socket, string>();
  readonly #opened: (socket: Socket) => void;

  constructor(opened: (socket: Socket) => void) {
    this.#opened = opened;
    // The connection between the servers ends with the answer, but the visitor's may stay.
    this.#proxy.on('proxyRes', ({ headers }) => delete headers.connection);
  }

  async forward(reply: FastifyReply, peer: Peer, pass: string): Promise<Forwarded> {
    const socket = await this.#connect(peer);
    if (!socket) return 'unreached';
    const agent = Object.assign(new Agent(), { createConnection: () => socket });
    const options = { target: peer.url, agent, headers: { [PASS_HEADER]: pass } };
    return reply.request.ws ? this.#pipe(reply, socket, options) : this.#ask(reply, socket, options);
  }

  /** A frozen server closes nothing itself, so its connections are cut once it is no longer among the others. */
  keepOnly(peers: readonly Peer[]): void {
    const ids = new Set(peers.map(({ id }) => id));
    for (const [socket, id] of this.#open) if (!ids.has(id)) socket.destroy();
  }

  /** It is made here and not by the proxy, which would close a visitor's socket when it failed. */
  async #connect({ id, url }: Peer): Promise<Socket | undefined> {
    const { hostname, port } = urlToHttpOptions(new URL(url));
    const socket = connect({ host: hostname as string, port: Number(port ?? 80), noDelay: true });
    try {
      await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) });
    } catch {
      socket.destroy();
      return undefined;
    }
    this.#open.set(socket, id);
    this.#opened(socket);
    // The proxy hears of an error too, once it has the socket.
    return socket.on('error', () => undefined).on('close', () => this.#open.delete(socket));
  }

  #pipe(reply: FastifyReply, socket: Socket, options: ProxyServerOptions): Forwarded {
    const { raw } = reply.hijack().request;
    const visitor = raw.socket;
    reply.raw.detachSocket(visitor);
    visitor.on('close', () => socket.destroy());
    socket.on('close', () => visitor.destroySoon());
    if (visitor.destroyed) socket.destroy();
    else this.#proxy.ws(raw, visitor, options).catch(() => socket.destroy());
    return 'forwarded';
  }

  /** The body has been read by now, since a form may name the match. It goes on as JSON, which the routes take too. */
  async #ask(reply: FastifyReply, socket: Socket, options: ProxyServerOptions): Promise<Forwarded> {
    const { raw, body } = reply.request;
    const bytes = Buffer.from(JSON.stringify(body) ?? '');
    for (const name of ['transfer-encoding', 'content-type', 'expect']) delete raw.headers[name];
    const described = {
      'content-length': `${bytes.length}`,
      ...(bytes.length > 0 && { 'content-type': 'application/json' }),
    };
    const headers = { ...options.headers, ...described, connection: 'close' };
    try {
      await this.#proxy.web(raw, reply.raw, { ...options, headers, buffer: Readable.from([bytes]) });
    } catch {
      if (!reply.raw.headersSent) return 'cut';
      reply.raw.destroy();
    } finally {
      socket.destroy();
    }
    reply.hijack();
    return 'forwarded';
  }
}
