import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import type { Fields } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import type { Translate } from '../i18n/translate.ts';
import type { PlayerId } from '../match/secrets.ts';
import type { Belongings } from '../players/belongings.ts';
import type { Retention } from '../storage/expiry.ts';
import type { Limits } from './http/limits.ts';
import type { Pages } from './http/pages.ts';
import type { Refusal } from './http/refusals.ts';

/** What a game has away from its tables: pages, and documents of its players. */
export interface Extension {
  addRoutes(app: FastifyInstance): void;
  readonly belongings?: Belongings;
  /** Needed by a game that has `loadouts`. */
  readonly loadouts?: LoadoutField;
}

/** The field by which a form names a loadout. */
export interface LoadoutField {
  readonly name: string;
  /** The HTML of the choices. Preselected is the one that was `typed`, or that the seat has, or else the player's last. */
  picker(player: PlayerId, typed: Fields, t: Translate, held?: unknown): Promise<string>;
  /** Undefined for a form that names none. */
  resolve(player: PlayerId, typed: Fields): Promise<Result<unknown, Refusal>>;
  /** Told once the seat has it. It must not throw. */
  remember(player: PlayerId, typed: Fields): void;
}

export interface ExtensionNeeds {
  readonly config: Config;
  readonly pages: Pages;
  readonly limits: Limits;
  readonly retention: Retention;
  readonly random: Random;
  /** Has the game's worker answer a question, when the tables leave one free. */
  judge(question: unknown): Promise<unknown>;
}
