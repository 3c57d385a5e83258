import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { type Result, refuse } from '../core/result.ts';
import type { GameServer } from '../match/actor/game-server.ts';
import { parseCode } from '../match/codes.ts';
import type { Registry } from '../match/registry.ts';
import { addressKey, type Limits } from './http/limits.ts';
import type { Pages } from './http/pages.ts';
import type { Refusal } from './http/refusals.ts';
import { playerOf } from './http/visitor.ts';
import type { Listing } from './presenter.ts';

/** What routes and sockets share. */
export class Site {
  readonly config: Config;
  readonly catalog: readonly Listing[];
  readonly registry: Registry;
  readonly limits: Limits;
  readonly pages: Pages;

  constructor(config: Config, catalog: readonly Listing[], registry: Registry, limits: Limits, pages: Pages) {
    this.config = config;
    this.catalog = catalog;
    this.registry = registry;
    this.limits = limits;
    this.pages = pages;
  }

  get frontDoor(): Listing {
    return this.catalog[0] as Listing;
  }

  listing(id: unknown): Listing | undefined {
    return this.catalog.find(({ game }) => game.id === id);
  }

  listingOf(server: GameServer): Listing {
    return this.listing(server.game.id) as Listing;
  }

  /**
   * An address that has guessed too often learns nothing more about any code.
   * Its seated players still get in, so one prankster cannot lock out a club.
   */
  findMatch(request: FastifyRequest, typed: string): Result<GameServer, Refusal> {
    const code = parseCode(typed);
    if (!code.ok) return code;
    const found = this.registry.find(code.value);
    if (found.ok && found.value.seatOf(playerOf(request))) return found;
    const guesses = this.limits.guesses.of(addressKey(request.ip));
    if (guesses.spent) return refuse('too-many-guesses');
    if (!found.ok && found.refusal === 'unknown-code') guesses.take();
    return found;
  }
}
