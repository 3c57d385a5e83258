import type { CountedGame } from './book.ts';
import type { Circle, Member } from './circle.ts';
import { isWin, showingsIn } from './standings.ts';

export const FEATS = ['lowest', 'highest', 'margin', 'run'] as const;
export type Feat = (typeof FEATS)[number];

/** Of equal feats, the first holds the record. */
export interface Best {
  readonly feat: Feat;
  readonly value: number;
  readonly member: Member;
  readonly game: CountedGame;
}

/** Totals are compared only among games of the circle's most usual length. A run counts the member's own games. */
export function recordsOf(circle: Circle, games: readonly CountedGame[]): Best[] {
  const bests = new Map<Feat, Best>();
  const runs = new Map<Member, number>();
  const offer = (feat: Feat, value: number, member: Member, game: CountedGame): void => {
    const best = bests.get(feat);
    if (!best || (feat === 'lowest' ? value < best.value : value > best.value))
      bests.set(feat, { feat, value, member, game });
  };
  const lengths = games.map(dealsIn);
  const usual = commonest(lengths.filter((deals) => deals > 0));
  for (const [index, game] of games.entries()) {
    for (const { member, seat } of showingsIn(circle, game)) {
      const run = isWin(game, seat) ? (runs.get(member) ?? 0) + 1 : 0;
      runs.set(member, run);
      if (run > 1) offer('run', run, member, game);
      if (lengths[index] !== usual) continue;
      offer('lowest', seat.score, member, game);
      offer('highest', seat.score, member, game);
      if (run === 0) continue;
      const margin = Math.min(...game.seats.filter((other) => other !== seat).map(({ score }) => score - seat.score));
      if (margin > 0) offer('margin', margin, member, game);
    }
  }
  return FEATS.flatMap((feat) => bests.get(feat) ?? []);
}

function dealsIn({ parts, early }: CountedGame): number {
  let deals = 0;
  for (const part in early ? {} : parts) deals += parts[part] as number;
  return deals;
}

function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0];
}
