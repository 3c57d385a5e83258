// The rules as Lora ships them, and the least that a client needs to draw the table from them.
import type { Seat } from '../../../src/core/game.ts';
import type { Random } from '../../../src/core/random.ts';
import type { HouseRules } from '../../../src/games/lora/rules/house-rules.ts';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';

const BUILT = new URL('../../../dist/games/lora/rules/game.js', import.meta.url);

export const { lora }: typeof import('../../../src/games/lora/rules/game.ts') = await import(BUILT.href);

/** Lists of cards are strings such as `QH7S`: both frameworks handle those more cheaply than arrays. */
export interface PublicTable {
  readonly stage: string;
  readonly deal: number;
  readonly dealer: number;
  readonly contract: string;
  /** 0 between deals. */
  readonly turn: number;
  readonly centre: string;
  readonly leader: number;
  readonly lastTrick: string;
}

export interface PublicSeat {
  readonly held: number;
  readonly tricks: number;
  readonly penalties: string;
  readonly points: number;
  readonly total: number;
  readonly ready: boolean;
}

export interface OwnHand {
  readonly cards: string;
  readonly legal: string;
}

export interface PublicView {
  readonly table: PublicTable;
  readonly seats: readonly PublicSeat[];
}

export function newGame(random: Random): LoraState {
  return lora.start({ seatCount: 4, options: lora.parseOptions({}) as HouseRules, rematches: 0 }, random);
}

/** Undefined when the move is malformed or against the rules. */
export function afterMove(state: LoraState, seat: Seat, input: unknown, random: Random): LoraState | undefined {
  const move = typeof input === 'object' && input ? lora.parseMove(input as Record<string, unknown>) : undefined;
  const played = move && lora.play(state, seat, move, random);
  return played?.ok ? played.value : undefined;
}

export function publicViewOf(state: LoraState): PublicView {
  const { stage, number, deal, turn, lastTrick, totals, ready } = lora.view(state, 'spectator').table;
  const centre = deal.contract === 'lora' ? Object.values(deal.layout.rows).flat() : deal.trick.map(({ card }) => card);
  return {
    table: {
      stage,
      deal: number,
      dealer: deal.dealer,
      contract: deal.contract ?? '',
      turn: turn ?? 0,
      centre: centre.join(''),
      leader: (deal.trick[0] ?? lastTrick?.plays[0])?.seat ?? 0,
      lastTrick: lastTrick?.plays.map(({ card }) => card).join('') ?? '',
    },
    seats: deal.piles.map(({ tricks, penalties, points }, index) => ({
      held: deal.handSizes[index] as number,
      tricks,
      penalties: penalties.join(''),
      points,
      total: totals[index] as number,
      ready: ready.includes(index + 1),
    })),
  };
}

export function handOf(state: LoraState, seat: Seat): OwnHand {
  const { cards, legal } = lora.view(state, seat).hand;
  return { cards: cards.join(''), legal: legal.join('') };
}

/** Four scores for each finished deal. */
export function scoresOf({ sheet, records }: LoraState): number[] {
  return sheet.slice(0, records.length).flatMap(({ score }) => score?.points ?? []);
}
