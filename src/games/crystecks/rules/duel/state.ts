import type { Seat } from '../../../../core/game.ts';
import type { Naming, PrintedCard } from '../cards/card.ts';
import type { Crystal } from '../cards/crystals.ts';
import type { LogLine } from './log.ts';

export const START_HEALTH = 20;
export const MOST_HEALTH = 30;
export const FIRST_HAND = 5;
export const HAND_LIMIT = 8;
export const MOST_FIRINGS = 3;
/** No fiend is made for a player who has this many. */
export const CROWDED = 10;

export const SEATS = [1, 2] as const;
export const PHASES = ['upkeep', 'draw', 'play', 'combat', 'post-combat', 'end'] as const;
export type Phase = (typeof PHASES)[number];

/** Names a player (their seat), a copy or a piece. No two things in a duel share one. */
export type Id = number;
export const NOTHING: Id = 0;

/** One of the cards in a duel, wherever it is. */
export interface Copy {
  readonly id: Id;
  readonly owner: Seat;
  readonly card: PrintedCard;
  /** It was made by an effect, and ceases to be when it leaves the battlefield. */
  readonly made?: true;
}

export interface Boost {
  readonly power: number;
  readonly health: number;
  /** One bit for each keyword. */
  readonly keywords: number;
}

/** A fiend or a charm in play. A copy that comes back is a new piece, so nothing aimed at the old one finds it. */
export interface Piece {
  readonly id: Id;
  readonly copy: Copy;
  /** The fiend or player that a charm is on. */
  readonly bearer: Id;
  controller: Seat;
  /** It came this turn. */
  fresh: boolean;
  exhausted: boolean;
  /** It stays exhausted through its next upkeep. */
  lulled: boolean;
  doomed: boolean;
  damage: number;
  shield: number;
  forGood: Boost;
  forTurn: Boost;
  /** As they stand, with every boost and standing effect. */
  power: number;
  health: number;
  keywords: number;
}

/** A count for each crystal. */
export type Spectrum = readonly number[];

/** A list is replaced, never changed, so that a copy of the duel can share it. */
export interface Side {
  readonly deckName: Naming & { readonly serbian?: Naming | undefined };
  health: number;
  shield: number;
  attunement: Spectrum;
  energy: Spectrum;
  /** The top card is the last. */
  deck: readonly Copy[];
  hand: readonly Copy[];
  attuned: readonly Copy[];
  fallen: readonly Copy[];
  hasKept: boolean;
  mayAttune: boolean;
  autoPass: boolean;
  overdrawn: boolean;
}

/** What an effect comes from. A spell or a cantrip has no piece. */
export interface Source {
  readonly seat: Seat;
  readonly copy: Copy;
  readonly piece: Id;
  readonly bearer: Id;
}

/** A card that has been cast, and is waiting to resolve. */
export interface Cast {
  readonly copy: Copy;
  /** A charm's bearer, or what each effect of a spell or a cantrip is aimed at. */
  readonly aims: readonly Id[];
}

export interface Trigger extends Source {
  /** The effect's place among its card's effects. */
  readonly effect: number;
  /** Undefined until it is chosen. */
  readonly aim: Id | undefined;
}

export type EventKind =
  | 'arrival'
  | 'fiend-arrival'
  | 'death'
  | 'attack'
  | 'block'
  | 'hit'
  | 'upkeep'
  | 'end'
  | 'attuning'
  | 'spell'
  | 'cantrip'
  | 'healing';

/** Something that an effect may be waiting for. */
export interface DuelEvent {
  readonly kind: EventKind;
  readonly seat: Seat;
  readonly piece: Id;
}

export interface Block {
  readonly blocker: Id;
  readonly attacker: Id;
}

export interface Combat {
  readonly attackers: readonly Id[];
  /** In the order assigned. One stays here when its blocker has gone, so the attacker stays blocked. */
  readonly blocks: readonly Block[];
  /** The fiends that have struck first, and so do not strike again. */
  readonly struck: readonly Id[];
}

/** A half-made choice. Only its player sees it, and it has cost nothing yet. */
export type Draft =
  | { readonly kind: 'cast'; readonly card: Id; readonly aims: readonly Id[]; readonly paid: readonly Crystal[] }
  | { readonly kind: 'attack'; readonly attackers: readonly Id[] }
  | { readonly kind: 'block'; readonly blocks: readonly Block[]; readonly blocker: Id };

export interface Question {
  readonly seat: Seat;
  readonly kind: 'play' | 'window' | 'aim' | 'block' | 'discard';
}

export type Step = 'upkeep' | 'draw' | 'play' | 'block' | 'strike-first' | 'strike' | 'end' | 'discard';

export interface Ending {
  /** Undefined for a draw. */
  readonly winner: Seat | undefined;
  readonly why: 'health' | 'deck' | 'conceded' | 'stopped';
}

/** The engine changes a duel in place, so it is only ever handed a fresh `copyOf` one. */
export interface Duel {
  readonly sides: readonly [Side, Side];
  readonly first: Seat;
  readonly guided: boolean;
  /** 0 while the players look at their first hands. */
  turn: number;
  active: Seat;
  phase: Phase;
  /** What comes once nothing is waiting. */
  next: Step;
  /** In the order in which they came. */
  pieces: readonly Piece[];
  /** The last resolves first. */
  waiting: readonly Cast[];
  triggers: readonly Trigger[];
  /** Those that the effects in play have yet to hear of. */
  events: readonly DuelEvent[];
  /** An entry for each time that an effect has fired since its owner's upkeep. */
  fired: readonly { readonly copy: Copy; readonly effect: number }[];
  combat: Combat | undefined;
  /** The point of the turn at which cantrips are being asked for, beneath any card that is waiting. */
  window: 'attackers' | 'blockers' | 'end' | undefined;
  /** The players who have yet to pass. */
  unpassed: readonly Seat[];
  question: Question | undefined;
  /** How many questions have been put. */
  asked: number;
  draft: Draft | undefined;
  /** How many hidden cards someone has come to see. */
  shown: number;
  lastId: Id;
  /** Undefined in a duel that a bot only imagines. */
  log: readonly LogLine[] | undefined;
  ending: Ending | undefined;
}

export function copyOf(duel: Duel): Duel {
  const [one, two] = duel.sides;
  return { ...duel, sides: [{ ...one }, { ...two }], pieces: duel.pieces.map((piece) => ({ ...piece })) };
}

export function other(seat: Seat): Seat {
  return 3 - seat;
}

export function isPlayer(id: Id): boolean {
  return id === 1 || id === 2;
}

export function sideOf(duel: Duel, seat: Seat): Side {
  return duel.sides[seat - 1] as Side;
}

export function pieceOf({ pieces }: Pick<Duel, 'pieces'>, id: Id): Piece | undefined {
  return pieces.find((piece) => piece.id === id);
}

export function isFiend(piece: Piece): boolean {
  return piece.copy.card.type === 'fiend';
}

export function fiendsOf({ pieces }: Pick<Duel, 'pieces'>, seat: Seat): Piece[] {
  return pieces.filter((piece) => piece.controller === seat && isFiend(piece));
}

export function sourceOf({ controller, copy, id, bearer }: Piece): Source {
  return { seat: controller, copy, piece: id, bearer };
}

export function total(spectrum: Spectrum): number {
  return spectrum.reduce((sum, count) => sum + count, 0);
}

export function plus(spectrum: Spectrum, crystal: Crystal, count: number): Spectrum {
  return spectrum.with(crystal, (spectrum[crystal] as number) + count);
}
