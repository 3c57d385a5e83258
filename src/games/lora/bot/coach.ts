import type { Coach } from '../../../core/coach.ts';
import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { legalCards } from '../rules/deal.ts';
import { type Card, DECK } from '../rules/deck.ts';
import { momentsOf } from '../rules/replay.ts';
import { ofSeat } from '../rules/seats.ts';
import type { LoraState } from '../rules/state.ts';
import { indicesIn } from './bits.ts';
import { likelyWorlds } from './inference.ts';
import { Knowledge, type Position } from './knowledge.ts';
import { Model, playOut } from './model.ts';
import { networkFor } from './trained.ts';

const DRAWS = 300;
/** A loss is called costly only from this many points at usual stakes, and this many standard errors. */
const COSTLY_POINTS = 0.5;
const COSTLY_ERRORS = 3;
/** When a few deals carry all the weight, their spread says nothing of the error. */
const FEWEST_DEALS = 20;

/** A decision as its player faced it. It holds no card that they could not see. */
export interface Question extends Position {
  readonly played: Card;
}

export interface Verdict {
  readonly seat: Seat;
  /** How many turns of the deal came before it. */
  readonly step: number;
  readonly played: Card;
  /** The points that each legal card could expect in this deal, from the best card to the worst. */
  readonly options: readonly { readonly card: Card; readonly points: number }[];
  /** Points given away against the best card. Noise, or a sweep left unstopped, can take it below zero. */
  readonly cost: number;
  readonly costly: boolean;
}

interface Trial {
  readonly card: Card;
  /** For each world. */
  readonly points: readonly number[];
  readonly margins: readonly number[];
}

export const coach: Coach<LoraState, Question, Verdict> = {
  finishedParts: ({ records }) => records.length,
  questions,
  judge,
};

/** Every turn of a finished deal on which there was a choice. */
function questions(state: LoraState, number: number): Question[] {
  const moments = momentsOf(state, number);
  return moments.flatMap((deal, step) => {
    const { turn: seat, contract, turns } = deal;
    const played = moments[step + 1]?.turns.at(-1)?.action;
    if (!seat || !contract || !played || played === 'pass' || legalCards(deal, seat).length < 2) return [];
    return [{ contract, rules: state.rules, seat, hand: ofSeat(deal.hands, seat), turns, played }];
  });
}

function judge(question: Question, random: Random): Verdict {
  const knowledge = new Knowledge(question);
  const network = networkFor(question.contract);
  const worlds = likelyWorlds(knowledge, network, DRAWS, random);
  const weights = worlds.map(({ weight }) => weight);
  const trial = new Model(knowledge.terms);
  const trials = indicesIn(knowledge.present(random).legal()).map((index): Trial => {
    const points: number[] = [];
    const margins: number[] = [];
    for (const { model, policy } of worlds) {
      trial.copy(model).play(index);
      playOut(trial, policy);
      points.push(trial.points(knowledge.me));
      margins.push(trial.margin(knowledge.me));
    }
    return { card: DECK[index] as Card, points, margins };
  });

  const played = trials.find(({ card }) => card === question.played) as Trial;
  const ranked = rank(trials, weights);
  const best = ranked[0] as Trial;
  // Picking the best card and pricing it on the same deals would turn luck into blame, so each half prices the other's pick.
  const halves = [0, 1].map((half) => weights.map((weight, index) => (index % 2 === half ? weight : 0)));
  const costs = halves.map((half, index) => {
    const pick = rank(trials, halves[1 - index] as number[])[0] as Trial;
    return mean(played.points, half) - mean(pick.points, half);
  });
  const least = COSTLY_POINTS * knowledge.terms.stakes;
  return {
    seat: question.seat,
    step: question.turns.length,
    played: question.played,
    options: ranked.map(({ card, points }) => ({ card, points: mean(points, weights) })),
    cost: mean(costs, [1, 1]),
    costly:
      clearlyAbove(played.points, best.points, weights, least) &&
      clearlyAbove(best.margins, played.margins, weights, least),
  };
}

/** By margin, not by points: taking a heart to stop another's sweep costs a point and is still right. */
function rank(trials: readonly Trial[], weights: readonly number[]): Trial[] {
  return trials.toSorted((a, b) => mean(b.margins, weights) - mean(a.margins, weights));
}

function mean(values: readonly number[], weights: readonly number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return values.reduce((sum, value, index) => sum + value * (weights[index] as number), 0) / (total || 1);
}

function clearlyAbove(
  higher: readonly number[],
  lower: readonly number[],
  weights: readonly number[],
  least: number,
): boolean {
  const gaps = higher.map((value, index) => value - (lower[index] as number));
  const gap = mean(gaps, weights);
  const error = Math.hypot(...gaps.map((each, index) => (each - gap) * (weights[index] as number))) / DRAWS;
  const effectiveDeals = (DRAWS / Math.hypot(...weights)) ** 2;
  return effectiveDeals >= FEWEST_DEALS && gap >= least && gap >= COSTLY_ERRORS * error;
}
