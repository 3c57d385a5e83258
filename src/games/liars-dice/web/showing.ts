import type { Seat } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Bid, Reveal } from '../rules/bids.ts';
import { type Cup, DICE_EACH, type Face, type Opening } from '../rules/dice.ts';

export interface ShownDie {
  readonly face: Face;
  /** It decides the matter. */
  readonly lit: boolean;
  /** Its place in the count, at a reveal. */
  readonly number?: number;
}

export interface ShownCup {
  readonly seat: Seat;
  readonly name: string;
  readonly dice: readonly ShownDie[];
}

export interface WordedBid extends Bid {
  readonly name: string;
  readonly words: string;
}

/** Dice that lie open for all to see, and what came of them. */
export interface Showing {
  readonly cups: readonly ShownCup[];
  readonly lead: string;
  readonly result: string;
  readonly challenge?: {
    readonly bid: WordedBid;
    readonly found: Pick<WordedBid, 'count' | 'face' | 'words'>;
    readonly holds: boolean;
    readonly loser: Seat;
  };
}

export function nameOf(names: readonly string[], seat: Seat): string {
  return names[seat - 1] as string;
}

export function wordBid(bid: Bid, names: readonly string[], t: Translate): WordedBid {
  return { ...bid, name: nameOf(names, bid.seat), words: t(`liars-dice.faces.${bid.face}`, { count: bid.count }) };
}

export function showingOf(event: Opening | Reveal, names: readonly string[], t: Translate): Showing {
  return 'starter' in event ? showOpening(event, names, t) : showReveal(event, names, t);
}

/** Numbers the dice that show a face, from the first cup to the last. */
export function counted(cups: readonly Cup[], face: Face): ShownDie[][] {
  let number = 0;
  return cups.map((cup) =>
    cup.map((die) => (die === face ? { face, lit: true, number: ++number } : { face: die, lit: false })),
  );
}

function showOpening({ rolls, starter }: Opening, names: readonly string[], t: Translate): Showing {
  const throws = rolls.flat();
  return {
    cups: names.map((name, index) => ({
      seat: index + 1,
      name,
      dice: throws
        .filter(({ seat }) => seat === index + 1)
        .slice(-DICE_EACH)
        .map(({ seat, face }, at, own) => ({ face, lit: seat === starter && at === own.length - 1 })),
    })),
    lead: t(rolls.length > 1 ? 'liars-dice.opening.tied' : 'liars-dice.opening.plain'),
    result: t('liars-dice.opening.starter', { name: nameOf(names, starter) }),
  };
}

function showReveal({ cups, bid, challenger, found, loser }: Reveal, names: readonly string[], t: Translate): Showing {
  return {
    cups: counted(cups, bid.face).map((dice, index) => ({ seat: index + 1, name: nameOf(names, index + 1), dice })),
    lead: t('liars-dice.reveal.challenges', { name: nameOf(names, challenger) }),
    result: t('liars-dice.reveal.beer', { name: nameOf(names, loser) }),
    challenge: {
      bid: wordBid(bid, names, t),
      found: wordBid({ ...bid, count: found }, names, t),
      holds: loser === challenger,
      loser,
    },
  };
}
