import type { FastifyReply, FastifyRequest } from 'fastify';
import type { BotPool } from '../bots/pool.ts';
import type { Config } from '../config.ts';
import type { Game } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { type Result, refuse } from '../core/result.ts';
import type { GameServer } from '../match/actor/game-server.ts';
import { parseCode } from '../match/codes.ts';
import { giveWay } from '../match/give-way.ts';
import { playthroughsOf } from '../match/model/match.ts';
import type { PlayerId } from '../match/secrets.ts';
import type { Services } from '../services.ts';
import { passOf } from './cluster/pass.ts';
import type { Extension, LoadoutField, WelcomePlace } from './extension.ts';
import { addressKey, type Limits } from './http/limits.ts';
import type { Pages } from './http/pages.ts';
import type { Refusal } from './http/refusals.ts';
import { playerOf } from './http/visitor.ts';
import type { Listing } from './presenter.ts';
import type { Lens } from './render/screen.ts';

interface SiteParts extends Pick<Site, 'config' | 'catalog' | 'services' | 'limits' | 'pages' | 'random'> {
  readonly pool: BotPool;
}

/** What routes and sockets share. */
export class Site {
  readonly config: Config;
  readonly catalog: readonly Listing[];
  readonly services: Services;
  readonly limits: Limits;
  readonly pages: Pages;
  readonly random: Random;
  /** By the id of their game. */
  readonly extensions = new Map<string, Extension>();

  constructor({ config, catalog, services, limits, pages, random, pool }: SiteParts) {
    this.config = config;
    this.catalog = catalog;
    this.services = services;
    this.limits = limits;
    this.pages = pages;
    this.random = random;
    for (const { game, extend } of catalog) {
      const extension = extend?.({
        ...{ config, pages, limits, random, retention: services.retention },
        judge: (question) => pool.judge(game, question),
        catchUp: (player) => services.catchUp(player, game),
      });
      if (extension) this.extensions.set(game.id, extension);
      if (extension?.belongings) services.keep(extension.belongings);
    }
    services.results.follow(async (results, match) => {
      const finished = playthroughsOf(match).filter(({ id }) => results.some((result) => result.id === id));
      for (const playthrough of finished.reverse()) await this.extensions.get(match.game.id)?.finished?.(playthrough);
    });
  }

  get frontDoor(): Listing {
    return this.catalog[0] as Listing;
  }

  listing(id: unknown): Listing | undefined {
    return this.catalog.find(({ game }) => game.id === id);
  }

  listingOf({ game }: { readonly game: Game }): Listing {
    return this.listing(game.id) as Listing;
  }

  loadoutField({ id }: Game): LoadoutField | undefined {
    return this.extensions.get(id)?.loadouts;
  }

  async welcome({ id }: Game, reply: FastifyReply, player: PlayerId, place: WelcomePlace): Promise<string> {
    const extension = this.extensions.get(id);
    return extension?.welcome?.(reply, place, (await this.services.players.summaryOf(player)).games) ?? '';
  }

  async lensFor({ id }: Game, request: FastifyRequest): Promise<Lens | undefined> {
    return this.extensions.get(id)?.lensFor?.(playerOf(request));
  }

  /** As `findEvenClosed`, but a closed table is refused. */
  async findMatch(request: FastifyRequest, typed: string): Promise<Result<GameServer, Refusal>> {
    const found = await this.findEvenClosed(request, typed);
    return found.ok && found.value.match.isClosed ? refuse('table-closed') : found;
  }

  /**
   * An address that has guessed too often learns nothing more about any code.
   * Its seated players still get in, so one prankster cannot lock out a club.
   */
  async findEvenClosed(request: FastifyRequest, typed: string): Promise<Result<GameServer, Refusal>> {
    const code = parseCode(typed);
    if (!code.ok) return code;
    const found = await this.services.registry.find(code.value);
    // All who waited for the match to wake would otherwise be served in one go.
    await giveWay();
    if (found.ok && found.value.seatOf(playerOf(request))) return found;
    const guesses = this.limits.guesses.of(addressKey(request.ip));
    if (guesses.spent || passOf(request)?.hasGuessedTooOften) return refuse('too-many-guesses');
    if (!found.ok && found.refusal === 'unknown-code') guesses.take();
    return found;
  }
}
