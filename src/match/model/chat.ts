import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '../../core/game.ts';

export const REACTIONS = ['bravo', 'laugh', 'wow', 'ouch', 'think', 'hurry'] as const;
export type Reaction = (typeof REACTIONS)[number];

export type Remark = { readonly text: string } | { readonly reaction: Reaction };

export const LINES_KEPT = 40;
/** Forty lines of the longest emoji would make a snapshot too large for a slow link. */
const UNITS_KEPT = 16_000;

export interface ChatLine {
  readonly number: number;
  readonly at: number;
  readonly seat: Seat;
  readonly name: string;
  /** Everyone at the table just then, from whom the speaker must be told apart. */
  readonly names: readonly string[];
  readonly remark: Remark;
}

export function withRemark(
  chat: readonly ChatLine[],
  seat: Seat,
  names: readonly string[],
  remark: Remark,
  at: number,
): ChatLine[] {
  const number = (chat.at(-1)?.number ?? 0) + 1;
  const lines = [...chat, { number, at, seat, name: names[seat - 1] as string, names, remark }].slice(-LINES_KEPT);
  while (unitsIn(lines) > UNITS_KEPT) lines.shift();
  return lines;
}

function unitsIn(lines: readonly ChatLine[]): number {
  return lines.reduce((sum, { remark }) => sum + ('text' in remark ? remark.text.length : 0), 0);
}

/** Whether the seat has said the same since line `after`, the last that its page showed when it sent this. */
export function saidSince(chat: readonly ChatLine[], seat: Seat, remark: Remark, after: number): boolean {
  return chat.some((line) => line.number > after && line.seat === seat && isDeepStrictEqual(line.remark, remark));
}
