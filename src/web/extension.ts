import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from '../config.ts';
import type { Fields, Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Playthrough } from '../match/model/match.ts';
import type { PlayerId } from '../match/secrets.ts';
import type { Belongings } from '../players/belongings.ts';
import type { Played } from '../players/summary.ts';
import type { Retention } from '../storage/expiry.ts';
import type { Limits } from './http/limits.ts';
import type { Pages } from './http/pages.ts';
import type { Refusal } from './http/refusals.ts';
import type { Lens } from './render/screen.ts';

/** What a game has away from its tables: pages, and documents of its players. */
export interface Extension {
  addRoutes(app: FastifyInstance, tables: SoloTables): void;
  /** The HTML of what a newcomer is offered in this place. It is empty for anyone else. */
  welcome?(reply: FastifyReply, place: WelcomePlace, games: readonly Played[]): string;
  readonly belongings?: Belongings;
  /** Needed by a game that has `loadouts`. */
  readonly loadouts?: LoadoutField;
  /** It may be told of a playthrough more than once, and is told again if it rejects. */
  finished?(playthrough: Playthrough): Promise<unknown>;
  /** For a game whose views look different to each viewer. It is asked as a page or a socket opens. */
  lensFor?(player: PlayerId | undefined): Promise<Lens>;
}

/** `solo` is a table at which nobody else is kept waiting. At any other, the offer waits for the `finale`. */
export type WelcomePlace = 'home' | 'invite' | 'solo' | 'finale';

/** A table for one person among bots. */
export interface SoloTable {
  readonly options: Fields;
  /** The visitor's last choice, if left out. */
  readonly level?: string | undefined;
  readonly seat?: Seat;
  readonly arrangement?: unknown;
}

/** The tables of the extension's own game. */
export interface SoloTables {
  /** Seats the visitor and starts the game, within the usual limits. Gives the table's code. */
  open(reply: FastifyReply, table: SoloTable): Promise<Result<string, Refusal>>;
  /** The latest playthrough at this table, if the player has a seat there. It wakes nothing. */
  ownAt(code: string, player: PlayerId): Promise<Playthrough | undefined>;
  /** With its whole state, of which a page may be shown only what a replay would show. */
  playthrough(id: string): Promise<Result<Playthrough, Refusal>>;
}

/** The table to which a loadout is brought. */
export interface Destination {
  readonly options: unknown;
  /** It is being made by Play now. */
  readonly isAgainstBots?: boolean;
  /** What the seat has already. */
  readonly held?: unknown;
}

/** The field by which a form names a loadout. */
export interface LoadoutField {
  readonly name: string;
  /** The HTML of the choices. Preselected is the one that was `typed`, or that the seat has, or else the player's last. */
  picker(player: PlayerId, typed: Fields, t: Translate, table?: Destination): Promise<string>;
  /** The HTML of the options by which a table's creator limits what may be brought. */
  limits(player: PlayerId, typed: Fields, t: Translate): Promise<string>;
  /** Undefined leaves it to the game's `any`. */
  resolve(player: PlayerId, typed: Fields, table: Destination): Promise<Result<unknown, Refusal>>;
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
  /** Resolves once `finished` has been told of the player's latest playthroughs. A crash may have kept one from it. */
  catchUp(player: PlayerId): Promise<void>;
}
