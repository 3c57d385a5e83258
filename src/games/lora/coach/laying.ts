import { type CardIndex, indicesIn, size } from '../bot/bits.ts';
import { at } from './prospect.ts';
import { type Facts, percent, shares } from './reason.ts';
import { type Comparison, explains, most, named, type Situation, suitAround, suitNamed, TELLING } from './situation.ts';

/** A player with this few cards is about to go out. */
const NEARLY_OUT = 2;
const LAST_PLACE = 7;

/** What lies beyond a card in its row. */
interface Row {
  /** The player's own cards, in the order in which they go down. */
  readonly mine: readonly CardIndex[];
  /** The others' cards that must go down before the last of those. */
  readonly needed: number;
  /** All the others' cards. */
  readonly blocked: number;
}

/** Why one card beats another in the layout. */
export function whyLay(pair: Comparison): Facts | undefined {
  const opensElsewhere = pair.here.startingRank === undefined && (pair.best & 7) !== (pair.other & 7);
  return opensElsewhere ? opening(pair) : (passing(pair) ?? blocking(pair) ?? moving(pair));
}

function opening(pair: Comparison): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  const [count, otherCount] = [neededFrom(here, best & 7), neededFrom(here, other & 7)];
  const card = mostFreed(pair, indicesIn(here.hand));
  const isLate = card !== undefined && placeOf(card, other & 7) >= LAST_PLACE - 1;
  if (otherCount - count >= (isLate ? 3 : 1)) return { code: 'open-near', count, otherCount };
  if (card !== undefined && placeOf(card, other & 7) > placeOf(card, best & 7))
    return { code: 'open-stranded', card: named(card), count: placeOf(card, other & 7) + 1, ...fateOf(pair, card) };
  const [held, heldOtherwise] = [best, other].map((each) => size(here.hand & (0x01010101 << (each & 7)))) as [
    number,
    number,
  ];
  if (held > heldOtherwise && at(afterBest.passes, here.me) < at(afterOther.passes, here.me))
    return { code: 'open-many', count: held, otherCount: heldOtherwise };
  return undefined;
}

function passing(pair: Comparison): Facts | undefined {
  const { here, afterBest, afterOther } = pair;
  const saved = afterOther.passesNext - afterBest.passesNext;
  const inAll = at(afterOther.passes, here.me) - at(afterBest.passes, here.me);
  if (saved < TELLING || !explains(pair, Math.min(saved, inAll) * here.terms.pointsAPass)) return undefined;
  return { code: 'save-passes', ...shares(afterBest.passesNext, afterOther.passesNext) };
}

/** The worse card is of more use to the others. */
function blocking(pair: Comparison): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  const [ours, theirs] = [rowOf(here, best), rowOf(here, other)];
  const held = (player: number): number => at(afterOther.goesOut, player) - at(afterBest.goesOut, player);
  const rivals = [0, 1, 2, 3].filter((player) => player !== here.me);
  const hinders = held(here.me) < 0 || afterBest.othersLeft > afterOther.othersLeft;
  if (theirs.blocked === 0 || !hinders) return undefined;
  const rival = most(rivals, held) as number;
  const count = here.handSizes[rival] as number;
  if (count <= NEARLY_OUT && held(rival) >= 4 * TELLING && ours.needed === 0) {
    const found = shares(at(afterBest.goesOut, rival), at(afterOther.goesOut, rival));
    return { code: 'block-seat', seat: rival + 1, count, ...found };
  }
  if (theirs.needed > 0) return undefined;
  const furthest = ours.mine.at(-1);
  if (furthest !== undefined && ours.needed > 0) {
    const code = theirs.mine.length === 0 ? 'hold-and-move' : 'row-can-wait';
    return { code, card: named(furthest), suit: suitNamed(other) };
  }
  const opens = here.out & (1 << ((best & 24) | ((best + 1) & 7))) && ours.blocked > 0;
  if (!opens && theirs.mine.length === 0) return { code: 'hold-back', count: theirs.blocked };
  return theirs.blocked > ours.blocked
    ? { code: 'block-more', count: theirs.blocked, otherCount: ours.blocked }
    : undefined;
}

/** The better card is of more use to its player. */
function moving(pair: Comparison): Facts | undefined {
  const { here, best, other, afterBest, afterOther } = pair;
  const [ours, theirs] = [rowOf(here, best), rowOf(here, other)];
  const card = mostFreed(pair, ours.mine);
  if (card !== undefined && ours.needed > theirs.needed) {
    const furthest = named(ours.mine.at(-1) as CardIndex);
    return { code: 'longer-way', card: furthest, count: ours.needed, otherCount: theirs.needed };
  }
  if (card !== undefined && ours.needed > 0) return { code: 'free-card', card: named(card), ...fateOf(pair, card) };
  const [next] = ours.mine;
  if (
    next !== undefined &&
    afterBest.passesNext === 0 &&
    afterOther.passesNext >= TELLING &&
    placeOf(next, best & 7) === 1
  )
    return { code: 'next-move', card: named(next), withOther: percent(afterOther.passesNext) };
  return undefined;
}

/** Of these cards, the one that the better play leaves in the hand so much less often that it is worth saying. */
function mostFreed({ afterBest, afterOther }: Comparison, cards: readonly CardIndex[]): CardIndex | undefined {
  const freed = (card: CardIndex): number => at(afterOther.stranded, card) - at(afterBest.stranded, card);
  const card = most(cards, freed);
  return card !== undefined && freed(card) >= TELLING ? card : undefined;
}

function fateOf({ afterBest, afterOther }: Comparison, card: CardIndex): Pick<Facts, 'withBest' | 'withOther'> {
  return shares(at(afterBest.stranded, card), at(afterOther.stranded, card));
}

function placeOf(card: CardIndex, startingRank: number): number {
  return (card - startingRank) & 7;
}

function rowOf({ hand, out, startingRank }: Situation, card: CardIndex, start = startingRank ?? card & 7): Row {
  const place = (each: CardIndex): number => placeOf(each, start);
  const mine = indicesIn(hand & suitAround(card) & ~(1 << card)).sort((a, b) => place(a) - place(b));
  const theirs = indicesIn(out & suitAround(card));
  const furthest = Math.max(place(card), ...mine.map(place));
  return { mine, needed: theirs.filter((each) => place(each) < furthest).length, blocked: theirs.length };
}

/** How many of the others' cards must go down before the whole hand can, if the rows start on this rank. */
function neededFrom(here: Situation, start: number): number {
  return [0, 8, 16, 24].reduce((sum, suit) => sum + rowOf(here, suit + start, start).needed, 0);
}
