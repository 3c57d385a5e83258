import type { CountedGame, CountedSeat } from './book.ts';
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
  const bests: Partial<Record<Feat, Best>> = {};
  const runs: number[] = [];
  const lengths = games.map(dealsIn);
  const usual = commonest(lengths.filter((deals) => deals > 0));
  games.forEach((game, index) => {
    for (const { member, seat } of showingsIn(circle, game)) {
      const run = isWin(game, seat) ? (runs[member.id] ?? 0) + 1 : 0;
      runs[member.id] = run;
      if (run > (bests.run?.value ?? 1)) bests.run = { feat: 'run', value: run, member, game };
      if (lengths[index] !== usual) continue;
      const { score } = seat;
      if (score < (bests.lowest?.value ?? Infinity)) bests.lowest = { feat: 'lowest', value: score, member, game };
      if (score > (bests.highest?.value ?? -Infinity)) bests.highest = { feat: 'highest', value: score, member, game };
      const margin = run > 0 ? leadOf(seat, game) : 0;
      if (margin > (bests.margin?.value ?? 0)) bests.margin = { feat: 'margin', value: margin, member, game };
    }
  });
  return FEATS.flatMap((feat) => bests[feat] ?? []);
}

function leadOf(winner: CountedSeat, { seats }: CountedGame): number {
  return seats.reduce(
    (least, other) => (other === winner ? least : Math.min(least, other.score - winner.score)),
    Infinity,
  );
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
