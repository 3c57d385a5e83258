import { type Random, seeded, shuffled } from '../../../../core/random.ts';
import type { PrintedCard } from '../../rules/cards/card.ts';
import { dealDeck } from '../../rules/making/deal.ts';
import { type Bout, playBout } from './bout.ts';
import { type Entrant, type Subject, trialDeck } from './trial-deck.ts';

/** About two dozen duels. Effort is counted and not timed, so an answer is the same on any machine. */
const EFFORT_AN_ANSWER = 95_000;

/** Few vanilla cards cost more, so a dearer card is compared with those of this cost. */
const DEAREST_COMPARED = 6;

export interface LabQuestion {
  /** Trials measure single cards. In a match the draft plays as a deck. */
  readonly kind: 'trials' | 'match';
  readonly seed: number;
  readonly subjects: readonly Subject[];
  /** The most subjects in a trial's deck. */
  readonly most: number;
  /** What fills the draft's other places, for a match. */
  readonly fillers: readonly PrintedCard[];
}

/** Two duels with one deck, against the same starter in the same order. The second has the deck upside down. */
export interface Trial {
  /** What the first duel won more than the second. */
  readonly gain: number;
  /** For each subject: 1 if it was in the top half in the first duel, −1 if in the second, and otherwise 0. */
  readonly sides: readonly number[];
  /** The same, times the energy that was taken off its cost. */
  readonly discounts: readonly number[];
  /** What the first duel's top half had more than the second's, of each of ALLOWANCES. */
  readonly surpluses: readonly number[];
}

export interface LabAnswer {
  readonly trials: readonly Trial[];
  /** What each duel won. */
  readonly results: readonly number[];
  /** For each subject, the duels in which it was drawn, and those in which it was cast. */
  readonly drawn: readonly number[];
  readonly cast: readonly number[];
}

/**
 * What sways a duel in a fair card too, and so must not count as a card's own effect: its edge, and its cost.
 * A middling cost wins more than a low or a high one, so the cost counts as a curve.
 */
export const ALLOWANCES: readonly ((entrant: Entrant) => number)[] = [
  ({ edge }) => edge,
  ({ energy }) => Math.min(energy, DEAREST_COMPARED),
  ({ energy }) => Math.min(energy, DEAREST_COMPARED) ** 2,
];

/** Tests replace `play` with a game in which each card's true effect is known. */
export function answerLab(question: LabQuestion, play: typeof playBout = playBout): LabAnswer {
  const random = seeded(question.seed);
  const bouts: Bout[] = [];
  const trials: Trial[] = [];
  while (bouts.reduce((sum, { effort }) => sum + effort, 0) < EFFORT_AN_ANSWER) {
    if (question.kind === 'match') bouts.push(play(matchDeck(question, random), random));
    else {
      const { trial, duels } = playTrial(question, play, random);
      trials.push(trial);
      bouts.push(...duels);
    }
  }
  const counts = (part: 'drawn' | 'cast'): number[] =>
    question.subjects.map(({ card }) => bouts.filter((bout) => bout[part].has(card)).length);
  return { trials, results: bouts.map(({ won }) => won), drawn: counts('drawn'), cast: counts('cast') };
}

function matchDeck({ subjects, fillers }: LabQuestion, random: Random): PrintedCard[] {
  const own = subjects.map(({ card }) => card);
  const cards = dealDeck(fillers, random, own).flatMap(({ card, copies }) => Array<PrintedCard>(copies).fill(card));
  return shuffled(cards, random);
}

/** Both copies of a card lie in the same half, which doubles what a duel says of it. The odd pair lies in the middle. */
function playTrial(
  { subjects, most }: LabQuestion,
  play: typeof playBout,
  random: Random,
): { trial: Trial; duels: Bout[] } {
  const deck = trialDeck(subjects, most, random);
  const middle = (deck.length - 1) / 2;
  const order = [deck.slice(0, middle), deck.slice(middle, middle + 1), deck.slice(middle + 1)].flatMap((part) =>
    shuffled(
      part.flatMap(({ card }) => [card, card]),
      random,
    ),
  );
  const seed = random(2 ** 30);
  const [first, second] = [play(order, seeded(seed)), play(order.toReversed(), seeded(seed))];
  const surplus = (measure: (entrant: Entrant) => number): number =>
    deck.reduce((sum, entrant, at) => sum + Math.sign(middle - at) * measure(entrant), 0);
  const trial = {
    gain: first.won - second.won,
    sides: subjects.map((_, index) => surplus(({ subject }) => Number(subject === index))),
    discounts: subjects.map((_, index) => surplus(({ subject, shift }) => (subject === index ? -shift : 0))),
    surpluses: ALLOWANCES.map(surplus),
  };
  return { trial, duels: [first, second] };
}
