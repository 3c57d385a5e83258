import { lowest } from '../bot/bits.ts';
import { at } from './prospect.ts';
import { type Facts, percent, shares } from './reason.ts';
import { type Shift, shiftsOf } from './shift.ts';
import { type Comparison, explains, named, over, sameSuit, TELLING } from './situation.ts';

/** Why one card beats another in Maximum. */
export function whyWin(pair: Comparison): Facts | undefined {
  const shift = shiftsOf(pair)[0] as Shift;
  return thisTrick(pair, shift) ?? keeping(pair, shift) ?? restOfHand(pair, shift);
}

function thisTrick(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  // A card that would have won later gains nothing by winning now.
  const gain = shift.now + shift.later((1 << best) | (1 << other));
  const net = Math.min(gain, shift.now);
  const isGain = explains(pair, net) || net >= -here.terms.pointsATrick / 2;
  if (afterBest.wins - afterOther.wins < TELLING || !isGain) return undefined;
  if (here.isLast) return { code: 'win-last' };
  if (here.surelyWins(best) && here.isBeaten(other)) return { code: 'overtake' };
  if (here.surelyWins(best)) return { code: 'cash', withOther: percent(afterOther.wins) };
  return { code: 'likelier-win', ...shares(afterBest.wins, afterOther.wins) };
}

/** The worse card wins a trick if it is kept. */
function keeping(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other, afterOther } = pair;
  const kept = at(shift.best.later, other);
  if (!explains(pair, shift.later(1 << other) + Math.min(0, shift.now)) || kept < TELLING) return undefined;
  const withBest = percent(kept);
  if (here.surelyWins(best) && sameSuit(best, other) && best < other) return { code: 'win-cheaply', withBest };
  if (here.isBeaten(other)) return { code: 'spare', withBest };
  return kept - afterOther.wins >= TELLING ? { code: 'wait', ...shares(kept, afterOther.wins) } : undefined;
}

function restOfHand(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  const { hand, out, top } = here;
  const rest = hand & ~(1 << best) & ~(1 << other);
  const card = shift.mostChanged(rest);
  if (card === undefined || !explains(pair, shift.later(rest))) return undefined;
  const found = { card: named(card), ...shift.fateOf(card) };
  const stoppers = out & over(card);
  if (sameSuit(card, other) && card > other && stoppers && !sameSuit(best, other))
    return { code: 'keep-guard', ...found };
  const isLong = sameSuit(card, best) && !sameSuit(best, other);
  if (top === undefined && isLong && stoppers && out & over(best))
    return { code: 'drive-out', top: named(lowest(stoppers)), ...found };
  if (here.surelyWins(best) && afterBest.wins - afterOther.wins > 0.5) return { code: 'take-lead', ...found };
  if (!sameSuit(card, other) && at(shift.best.later, other) > 0.5 && (out & over(other)) === 0)
    return { code: 'keep-entry', ...found };
  return { code: 'later-winner', ...found };
}
