import type { Random } from '../../../core/random.ts';
import { type CardIndex, indexOf } from '../bot/bits.ts';
import type { World } from '../bot/inference.ts';
import { Knowledge, type Position } from '../bot/knowledge.ts';
import type { Card } from '../rules/deck.ts';
import { whyAvoid } from './avoiding.ts';
import { whyLay } from './laying.ts';
import { Prospect } from './prospect.ts';
import type { Trials } from './ranking.ts';
import type { Choice } from './reason.ts';
import { errorOfGap, sampleFor, weightsOf } from './sample.ts';
import { named, Situation } from './situation.ts';
import { whyWin } from './winning.ts';

/** Plays each legal card out on the same likely deals. */
export function tryCards(position: Position, random: Random): Trials {
  const knowledge = new Knowledge(position);
  const { terms, me } = knowledge;
  const worlds = sampleFor(knowledge, random);
  const here = new Situation((worlds[0] as World).model);
  const wantsTricks = terms.pointsATrick < 0;
  const why = terms.isLayout ? whyLay : wantsTricks ? whyWin : whyAvoid;

  const prospects = new Map<CardIndex, Prospect>();
  const after = (card: CardIndex): Prospect => {
    if (!prospects.has(card)) prospects.set(card, new Prospect(terms, me, worlds, card));
    return prospects.get(card) as Prospect;
  };
  // One card stands for all its equals: the one that a teacher would part with.
  const groups = here.groups().map((group) => (wantsTricks ? group : group.toReversed()));
  const standIns = new Map(groups.flatMap((group) => group.map((card) => [named(card), group[0] as CardIndex])));
  const tried = (choice: Choice): Prospect => after(standIns.get(choice as Card) as CardIndex);

  return {
    stakes: terms.stakes,
    standings: new Map([...standIns.keys()].map((card) => [card, tried(card).standing])),
    errorOfGap: (best, other) => errorOfGap(tried(other).standings, tried(best).standings, weightsOf(worlds)),
    sameness: (best, other) => {
      if (here.settled) return { code: 'settled' };
      return tried(best) === tried(other) ? { code: 'equal' } : undefined;
    },
    cause: (...choices) => {
      const [best, other] = choices.map((card) => indexOf(card as Card)) as [CardIndex, CardIndex];
      return why({ here, best, other, afterBest: after(best), afterOther: after(other) });
    },
  };
}
