import { seeded } from '../../../../src/core/random.ts';
import type { playBout } from '../../../../src/games/crystecks/bot/lab/bout.ts';
import { Experiment, type Report } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import { answerLab, type LabAnswer, type LabQuestion } from '../../../../src/games/crystecks/bot/lab/questions.ts';
import { rarityEdge } from '../../../../src/games/crystecks/bot/lab/trial-deck.ts';
import type { PrintedCard } from '../../../../src/games/crystecks/rules/cards/card.ts';
import type { SetDraft } from '../../../../src/games/crystecks/rules/making/plan.ts';
import { VANILLA_SETS } from '../../../../src/games/crystecks/rules/sets/vanilla.ts';

export const ENERGY_WORTH = 0.05;
/** As in real duels, a fair card of middling cost does most. */
const BY_COST = [-0.06, -0.02, 0, 0, -0.02, -0.06];
const EFFORT_A_DUEL = 4500;

/** By a card's number in the draft. Any other card is fair. */
export type Truth = Readonly<Record<number, number | 'unplayed'>>;

/** Answers the lab's questions with duels that are tosses of a coin, weighted by the top half of the deck. */
export function worldOf(truth: Truth = {}): (question: LabQuestion) => LabAnswer {
  return (question) => {
    const truthOf = ({ set, number }: PrintedCard) => (set === 'draft' ? (truth[number] ?? 0) : 0);
    const worthOf = (card: PrintedCard): number => {
      const cards = VANILLA_SETS.find(({ id }) => id === card.set)?.cards ?? question.subjects.map(({ card }) => card);
      const printed = cards.find(({ number }) => number === card.number) ?? card;
      const edge = rarityEdge(printed) + printed.cost.length - card.cost.length;
      return (Number(truthOf(card)) || 0) + ENERGY_WORTH * edge + (BY_COST[printed.cost.length - 1] ?? BY_COST.at(-1));
    };
    const play: typeof playBout = (order, random) => {
      const drawn = new Set(order.slice(0, 14));
      const chance = [...drawn].reduce((sum, card) => sum + worthOf(card), 0.55);
      const cast = new Set([...drawn].filter((card) => truthOf(card) !== 'unplayed'));
      // The two duels of a trial have one seed, but real ones soon go their own ways.
      const luck = seeded(random(2 ** 20) + 31 * order[0].number + order[1].number)(1000) / 1000;
      return { won: Number(luck < chance), drawn, cast, effort: EFFORT_A_DUEL };
    };
    return answerLab(question, play);
  };
}

export function runLab(
  draft: SetDraft,
  seed: number,
  answer: (question: LabQuestion) => LabAnswer,
  questions?: number,
): Report {
  const experiment = new Experiment(draft, seeded(seed), questions);
  while (!experiment.isDone) experiment.learn(answer(experiment.next()));
  return experiment.report();
}
