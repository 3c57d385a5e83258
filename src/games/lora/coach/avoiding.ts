import { highest, indicesIn, size } from '../bot/bits.ts';
import { DOUBLE_KING } from '../rules/scoring.ts';
import { at, type Prospect } from './prospect.ts';
import { type Facts, percent, prizeWith, shares } from './reason.ts';
import { type Shift, shiftsOf } from './shift.ts';
import {
  type Comparison,
  explains,
  named,
  over,
  sameSuit,
  suitAround,
  suitNamed,
  TELLING,
  under,
} from './situation.ts';

/** About how many hearts' worth a sweep moves the standing of its taker, and of each other player. */
const SWEEP_SWING = { own: 8, others: 3 };
/** A card that wins this often is said to put its player on lead. */
const MOSTLY = 0.5;

/** Why one card beats another where tricks or cards cost points. */
export function whyAvoid(pair: Comparison): Facts | undefined {
  const special = sweep(pair) ?? doubleKing(pair);
  if (special) return special;
  const shifts = shiftsOf(pair);
  for (const why of [directly, indirectly]) {
    for (const shift of shifts) {
      const facts = explains(pair, shift.now + shift.later(pair.here.hand)) && why(pair, shift);
      if (facts) return facts;
    }
  }
  return undefined;
}

function directly(pair: Comparison, shift: Shift): Facts | undefined {
  const now = explains(pair, shift.now) ? thisTrick(pair, shift) : undefined;
  if (now && shift.now >= shift.later(pair.here.hand)) return now;
  return spending(pair, shift) ?? keeping(pair, shift) ?? now;
}

function sweep(pair: Comparison): Facts | undefined {
  const { here, afterBest, afterOther } = pair;
  const matters = (change: number, swing: number): boolean =>
    change >= TELLING && explains(pair, change * swing * here.terms.pointsACard);
  const [mine, mineOtherwise] = [at(afterBest.sweeps, here.me), at(afterOther.sweeps, here.me)];
  if (matters(mine - mineOtherwise, SWEEP_SWING.own)) return { code: 'sweep', ...shares(mine, mineOtherwise) };
  const [theirs, theirsOtherwise] = [afterBest, afterOther].map(({ sweeps }) =>
    sweeps.reduce((sum, share, player) => (player === here.me ? sum : sum + share), 0),
  ) as [number, number];
  if (!matters(theirsOtherwise - theirs, SWEEP_SWING.others)) return undefined;
  const [taker] = here.takers;
  const found = shares(theirs, theirsOtherwise);
  return taker === undefined ? { code: 'sweep-risk', ...found } : { code: 'stop-sweep', seat: taker + 1, ...found };
}

function doubleKing(pair: Comparison): Facts | undefined {
  const { here, afterBest, afterOther } = pair;
  const change = afterOther.doubleKing - afterBest.doubleKing;
  // Only the doubling counts here: the king and the trick have reasons of their own.
  if (change < TELLING || !explains(pair, change * (DOUBLE_KING - 2) * here.terms.pointsACard)) return undefined;
  return { code: 'double-king', ...shares(afterBest.doubleKing, afterOther.doubleKing) };
}

/** The worse card takes the trick under way, and pays for it. */
function thisTrick({ here, best, other }: Comparison, shift: Shift): Facts | undefined {
  const { prize } = shift;
  const { top, out, terms } = here;
  const forCards = !prize.endsWith('trick');
  const lying = forCards ? here.trick & terms.penalties : 0;
  const withOther = percent(shift.other.now);
  if (top !== undefined && here.isBeaten(best)) {
    const ducks = { top: named(top), withOther };
    if (lying) return { code: here.isLast ? 'duck-last' : 'duck-penalty', card: named(highest(lying)), ...ducks };
    if (!forCards) return { code: here.surelyWins(other) ? 'duck-sure' : 'duck', prize, ...ducks };
  }
  if (forCards && here.isPenalty(other) && !here.isPenalty(best)) return { code: 'own-penalty', withOther };
  if (shift.other.now - shift.best.now < TELLING) return undefined;
  const found = { prize, ...shares(shift.best.now, shift.other.now) };
  const rest = out & suitAround(other);
  const suit = suitNamed(other);
  if (top === undefined && rest === 0) return { code: 'dead-suit', suit, ...found };
  const lacking = here.voidBehind(other);
  const thrown = forCards && !lying && (out & terms.penalties & ~rest) !== 0;
  if (thrown && lacking !== undefined) return { code: 'void-behind', seat: lacking + 1, suit, ...found };
  const falling = forCards && !here.isLast ? out & terms.penalties & under(other) : 0;
  if (falling) return { code: 'may-fall', card: named(highest(falling)), ...found };
  if (top === undefined && (out & under(best)) === 0 && (out & over(best)) !== 0)
    return { code: 'sure-loser', ...found };
  if (thrown && size(rest) > 0 && size(rest) <= here.behind.length)
    return { code: 'short-suit', suit, count: size(rest), ...found };
  return { code: 'likelier-beaten', ...found };
}

/** The better card is a danger if it is kept. */
function spending(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other } = pair;
  const { top } = here;
  if (here.isPenalty(best) && here.isBeaten(best) && !here.isPenalty(other) && !shift.prize.endsWith('trick'))
    return { code: 'give-penalty' };
  const kept = at(shift.other.later, best);
  const isHigher = !sameSuit(best, other) || best > other;
  const saved = Math.min(shift.later(1 << best), shift.later(here.hand & suitAround(best)));
  if (!isHigher || kept < TELLING || !explains(pair, saved)) return undefined;
  const found = { prize: prizeWith(named(best), shift.prize), withOther: percent(kept) };
  const safer = kept - shift.best.now >= TELLING ? ({ code: 'spend-now', ...found } as const) : undefined;
  if (top === undefined) return safer;
  if (here.discards(best)) return { code: 'discard-danger', suit: suitNamed(top), ...found };
  if (here.isBeaten(best)) return { code: 'duck-high', top: named(top), ...found };
  if (here.isLast && pair.afterBest.takings.every(({ now }) => now === 0)) return { code: 'free-trick', ...found };
  return here.surelyWins(other) ? { code: 'yours-anyway', ...found } : safer;
}

/** The worse card is needed later, or leaves its player on lead. */
function keeping(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  const { prize } = shift;
  const leads = afterOther.wins >= MOSTLY && afterBest.wins < MOSTLY;
  if (leads && shift.other.next - shift.best.next >= TELLING && explains(pair, shift.next))
    return { code: 'stay-off-lead', prize, withOther: percent(shift.other.next) };
  const guarded = here.hand & over(other);
  const card = shift.mostChanged(guarded & ~(1 << best));
  if (card === undefined || !explains(pair, shift.later(guarded))) return undefined;
  return { code: 'keep-low', card: named(card), prize: prizeWith(named(card), prize), ...shift.fateOf(card) };
}

/** The choice changes what becomes of the rest of the hand. */
function indirectly(pair: Comparison, shift: Shift): Facts | undefined {
  const { here, best, other } = pair;
  const { hand, out, top } = here;
  const { prize } = shift;
  const rest = hand & ~(1 << best) & ~(1 << other);
  const hunted = out & here.terms.penalties & over(best);
  const overall = { prize, ...shares(shift.best.ever, shift.other.ever) };
  const isSafer = shift.other.ever - shift.best.ever >= TELLING;
  const draws = top === undefined && hunted && !sameSuit(best, other) && !prize.endsWith('trick');
  if (draws && isSafer && (out & here.terms.penalties & under(best)) === 0)
    return { code: 'draw-out', card: named(highest(hunted)), ...overall };
  const card = shift.mostChanged(rest);
  if (card === undefined || !explains(pair, shift.later(rest))) return undefined;
  const found = { card: named(card), prize: prizeWith(named(card), prize), ...shift.fateOf(card) };
  const left = size(hand & suitAround(best)) - 1;
  const thrown = ({ discards }: Prospect): number =>
    indicesIn(rest & suitAround(card)).reduce((sum, each) => sum + at(discards, each * 4 + (best >> 3)), 0);
  const clears = !sameSuit(best, other) && thrown(pair.afterBest) - thrown(pair.afterOther) >= TELLING;
  if (clears && left === 0) return { code: 'make-void', suit: suitNamed(best), ...found };
  const isExit = (out & under(other)) === 0 && (out & over(other)) !== 0;
  if (isExit && (!sameSuit(best, other) || best > other)) return { code: 'keep-exit', ...found };
  if (clears && left === 1 && size(hand & suitAround(other)) > 2)
    return { code: 'shorten', suit: suitNamed(best), ...found };
  return { code: 'later-danger', ...found };
}
