import type { AddressInfo, Socket } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Fields } from '../../core/game.ts';
import { parseCode } from '../../match/codes.ts';
import type { Peer } from '../../storage/sharing/leases.ts';
import type { Membership } from '../../storage/sharing/membership.ts';
import { addressesOf } from '../http/addresses.ts';
import { addressKey } from '../http/limits.ts';
import { formOf, playerOf, textOf } from '../http/visitor.ts';
import type { Site } from '../site.ts';
import { Forwarder } from './forwarder.ts';
import { watchForIsolation } from './isolation.ts';
import { honourPass, PASS_HEADER, passOf, writePass } from './pass.ts';

/** A request waits for this many renewals, by when an owner that was killed has been evicted. */
export const MOST_TRIES = 9;
/** So that there is time left to say goodbye to the pages, if the database does not answer. */
const LEAVE_MS = 500;
const COMPLAIN_EVERY_MS = 60_000;

interface Surroundings {
  readonly site: Site;
  readonly membership: Membership;
  /** Of the assets. */
  readonly version: string;
  /** Counts a connection to another server toward the limit on open files. */
  readonly opened: (socket: Socket) => void;
}

/** Lets any of several servers take any request. It must be added before every other hook. */
export function addRouting(app: FastifyInstance, surroundings: Surroundings): void {
  const { site, membership, version } = surroundings;
  const { registry, players } = site.services;
  const forwarder = new Forwarder(surroundings.opened);
  const router = new Router(surroundings, forwarder);
  membership.onRenewal(() => forwarder.keepOnly(membership.others));
  void watchForIsolation(membership, registry, app.log);

  app.addHook('onListen', async () => {
    const [own] = addressesOf({ ...site.config, publicUrl: undefined }, (app.server.address() as AddressInfo).port);
    await membership.join({ url: site.config.nodeUrl ?? (own as string), version });
  });

  app.addHook('onRequest', (request, _, done) => {
    if (PASS_HEADER in request.headers) honourPass(request, membership.secret);
    done();
  });

  app.addHook('preHandler', (request, reply) => router.route(request, reply));

  // A summary is written in the background, and the page that a form leads to may come from another server.
  app.addHook('onSend', async (request, { statusCode }) => {
    const player = request.method === 'POST' && statusCode < 400 ? playerOf(request) : undefined;
    if (player) await players.summaryOf(player);
  });

  app.addHook('preClose', async () => {
    // A proxy tries its next server when a connection is refused, but would pass a 503 on to the visitor.
    app.server.close();
    registry.close();
    await Promise.race([membership.leave(), new Promise((resolve) => setTimeout(resolve, LEAVE_MS).unref())]);
    forwarder.keepOnly([]);
  });
}

/** Finds the server that a request belongs to, and sends it there. */
class Router {
  readonly #surroundings: Surroundings;
  readonly #forwarder: Forwarder;
  #complainedAt = -Infinity;

  constructor(surroundings: Surroundings, forwarder: Forwarder) {
    this.#surroundings = surroundings;
    this.#forwarder = forwarder;
  }

  /** Resolves with no reply when the request is this server's to answer. */
  async route(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> {
    const { site, membership } = this.#surroundings;
    const isForwarded = PASS_HEADER in request.headers;
    if (membership.isStarting) await membership.nextBeat();
    const code = codeOf(request);
    // Servers may disagree for a moment about a home, but never about an owner.
    if (isForwarded && !code) return undefined;
    for (let tries = 1; ; tries++) {
      const peer = await (code ? this.#ownerOf(code) : this.#homeOf(request));
      if (!peer) return undefined;
      // It is made up, or was meant for another server, and could go round for ever.
      if (isForwarded && !passOf(request)) return this.#giveUp(reply, peer);
      const outcome = peer.url === membership.url ? 'unreached' : await this.#send(request, reply, peer);
      if (outcome === 'forwarded') return undefined;
      const mayHaveActed = outcome === 'cut' && request.method === 'POST';
      if (mayHaveActed) return site.pages.refuse(reply, 'not-loaded');
      if (tries === MOST_TRIES) return this.#giveUp(reply, peer);
      await membership.nextBeat();
      if (!request.raw.socket.writable) return void reply.hijack();
    }
  }

  /** A match that nobody owns wakes here. */
  async #ownerOf(code: string): Promise<Peer | undefined> {
    const { registry } = this.#surroundings.site.services;
    return registry.awake(code) ? undefined : (await registry.find(code)).owner;
  }

  async #homeOf(request: FastifyRequest): Promise<Peer | undefined> {
    const { membership, version } = this.#surroundings;
    // During an upgrade, a page's scripts and styles must be of its own release.
    const wanted = (request.params as Fields | undefined)?.version ?? version;
    if (wanted !== version) return membership.others.find((peer) => peer.version === wanted);
    const name = await request.routeOptions.config.home?.(request);
    return name === undefined ? undefined : membership.homeOf(name);
  }

  #send(request: FastifyRequest, reply: FastifyReply, peer: Peer): ReturnType<Forwarder['forward']> {
    const { spent } = this.#surroundings.site.limits.guesses.of(addressKey(request.ip));
    return this.#forwarder.forward(
      reply,
      peer,
      writePass(peer, request, spent || passOf(request)?.hasGuessedTooOften === true),
    );
  }

  #giveUp(reply: FastifyReply, { url }: Peer): FastifyReply {
    if (performance.now() - this.#complainedAt >= COMPLAIN_EVERY_MS) {
      this.#complainedAt = performance.now();
      reply.log.error({ url }, 'a request did not reach the server that it belongs to: check its --node-url');
    }
    return this.#surroundings.site.pages.refuse(reply, 'not-loaded');
  }
}

/** The match that a request is about. */
function codeOf(request: FastifyRequest): string | undefined {
  const { code: typed } = request.routeOptions.url === '/join' ? formOf(request) : ((request.params ?? {}) as Fields);
  const code = parseCode(textOf(typed));
  return code.ok ? code.value : undefined;
}
