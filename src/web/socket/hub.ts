import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Result } from '../../core/result.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import { mannerOf } from '../../match/manners/manner-of.ts';
import { together } from '../../match/manners/together.ts';
import { addressKey, FRAME_BYTES, SOCKETS_A_SEAT, SPECTATORS_A_TABLE } from '../http/limits.ts';
import type { Metrics } from '../http/metrics.ts';
import type { Refusal } from '../http/refusals.ts';
import { originOf, playerOf, translatorOf } from '../http/visitor.ts';
import type { Lens } from '../render/screen.ts';
import type { Site } from '../site.ts';
import { Channel, TICK_MS } from './channel.ts';
import { Connection, type Surroundings, type Visitor } from './connection.ts';
import { CLOSE, dismiss } from './notices.ts';
import { Outbox } from './outbox.ts';

export const SOCKET_ROUTE = '/m/:code/ws';

/** What is read before an upgrade is accepted. */
interface Arrival {
  readonly found: Result<GameServer, Refusal>;
  readonly lens: Lens | undefined;
}

/** How long a closing socket waits for a silent peer. */
const CLOSE_MS = 1000;

export async function addHub(app: FastifyInstance, site: Site, version: string, metrics: Metrics): Promise<void> {
  const outbox = new Outbox();
  const hub = new Hub({ site, metrics, outbox, log: app.log }, JSON.stringify({ version }));
  const options = { maxPayload: FRAME_BYTES, closeTimeout: CLOSE_MS };
  // For a frame that is too large or broken, `ws` has already begun to close with the code that says so.
  function onError(this: WebSocket, error: Error): void {
    if ('code' in error && String(error.code).startsWith('WS_ERR_')) return;
    app.log.error({ err: error }, 'socket failed');
    this.terminate();
  }
  await app.register(websocket, {
    options,
    errorHandler: (error, socket) => onError.call(socket, error),
    preClose: (done) => {
      site.services.registry.close();
      outbox.flush();
      for (const socket of app.websocketServer.clients) socket.close(CLOSE.restart, 'restart');
      app.websocketServer.close(() => done());
    },
  });
  const arrivals = new WeakMap<FastifyRequest, Arrival>();
  app.route<{ Params: { code: string } }>({
    method: 'GET',
    url: SOCKET_ROUTE,
    preHandler: async (request, { raw }) => {
      if (!request.ws) return;
      // The match wakes before the upgrade is accepted, so no frame can arrive ahead of its listener.
      const found = await site.findMatch(request, request.params.code);
      arrivals.set(request, { found, lens: found.ok ? await site.lensFor(found.value.game, request) : undefined });
      // An open socket would keep its whole HTTP exchange alive, through the response and the plugin's error listener.
      if (raw.socket) raw.detachSocket(raw.socket);
    },
    wsHandler: (socket, request) =>
      hub.admit(socket.removeAllListeners('error').on('error', onError), request, arrivals.get(request) as Arrival),
    handler: (_, reply) => reply.callNotFound(),
  });
}

/** Lets sockets in, within the limits, and ties each to its match. */
class Hub {
  readonly #surroundings: Surroundings;
  readonly #beat: string;
  readonly #channels = new Set<Channel>();
  #clock: NodeJS.Timeout | undefined;
  readonly #byAddress = new Groups<Connection>();
  readonly #bySeat = new Groups<Connection>();

  constructor(surroundings: Surroundings, beat: string) {
    this.#surroundings = surroundings;
    this.#beat = beat;
  }

  admit(socket: WebSocket, request: FastifyRequest, { found, lens }: Arrival): void {
    const { site, outbox } = this.#surroundings;
    const origin = originOf(request, site.config);
    const visitor = { player: playerOf(request), t: translatorOf(request), origin, lens };
    const address = addressKey(request.ip);
    const { pingMs } = found.ok && found.value.seatOf(visitor.player) ? mannerOf(found.value.match) : together;
    const channel = new Channel(socket, request.raw.socket, outbox, this.#beat, pingMs);
    if (!found.ok) dismiss(channel, found.refusal, visitor.t);
    else if (this.#byAddress.of(address).length >= site.limits.socketsAnAddress) {
      dismiss(channel, 'too-many-sockets', visitor.t);
    } else if (!found.value.seatOf(visitor.player) && found.value.attendance.spectators >= SPECTATORS_A_TABLE) {
      dismiss(channel, 'too-many-spectators', visitor.t);
    } else this.#attach(socket, channel, found.value, visitor, address);
  }

  #attach(socket: WebSocket, channel: Channel, server: GameServer, visitor: Visitor, address: string): void {
    const connection = new Connection(channel, server, visitor, this.#surroundings);
    const { metrics } = this.#surroundings;
    const seat = `${server.code} ${connection.player}`;
    if (server.seatOf(connection.player)) {
      // The oldest gives way: it is the likeliest to be dead, and dead sockets must not lock a player out.
      this.#bySeat.of(seat).at(-SOCKETS_A_SEAT)?.dismiss('too-many-tabs');
      this.#bySeat.add(seat, connection);
    }
    this.#byAddress.add(address, connection);
    metrics.sockets.inc();
    this.#startTicking(channel);
    socket.on('pong', (data) => channel.answered(data));
    socket.on('message', (data) => {
      channel.heard();
      connection.receive(data.toString());
    });
    socket.on('close', () => {
      this.#bySeat.delete(seat, connection);
      this.#byAddress.delete(address, connection);
      this.#stopTicking(channel);
      metrics.sockets.dec();
      connection.leave();
    });
    server.watch(connection);
  }

  #startTicking(channel: Channel): void {
    this.#channels.add(channel);
    this.#clock ??= setInterval(() => {
      for (const each of this.#channels) each.tick();
    }, TICK_MS);
  }

  #stopTicking(channel: Channel): void {
    this.#channels.delete(channel);
    if (this.#channels.size > 0) return;
    clearInterval(this.#clock);
    this.#clock = undefined;
  }
}

/** Lists by key, oldest first, that leave nothing behind once empty. */
class Groups<Member> {
  readonly #byKey = new Map<string, Member[]>();

  of(key: string): Member[] {
    return this.#byKey.get(key) ?? [];
  }

  add(key: string, member: Member): void {
    const members = this.of(key);
    members.push(member);
    this.#byKey.set(key, members);
  }

  delete(key: string, member: Member): void {
    const members = this.of(key);
    if (members.includes(member)) members.splice(members.indexOf(member), 1);
    if (members.length === 0) this.#byKey.delete(key);
  }
}
