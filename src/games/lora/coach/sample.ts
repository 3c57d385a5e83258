import type { Random } from '../../../core/random.ts';
import { size } from '../bot/bits.ts';
import { likelyWorlds, type World } from '../bot/inference.ts';
import type { Knowledge } from '../bot/knowledge.ts';
import { networkFor } from '../bot/trained.ts';

const DRAWS = 300;
/** When a few deals carry all the weight, their spread says nothing of the error. */
const FEWEST_DEALS = 20;
/** With this few cards unseen, few deals fit at all. They are drawn again, to meet more ways of playing them. */
const ENDGAME_CARDS = 9;
const ENDGAME_DEALS = 60;
const MOST_ROUNDS = 30;

/** The deals on which the coach tries each card. Their weights add up to 1. */
export function sampleFor(knowledge: Knowledge, random: Random): World[] {
  const draw = (): World[] => normalised(likelyWorlds(knowledge, networkFor(knowledge.terms.contract), DRAWS, random));
  const worlds = draw();
  const { held, hand } = (worlds[0] as World).model;
  const rounds = size(held & ~hand) <= ENDGAME_CARDS ? MOST_ROUNDS : 1;
  for (let round = 1; round < rounds && effectiveDeals(weightsOf(worlds)) < ENDGAME_DEALS; round++)
    worlds.push(...draw());
  return normalised(worlds);
}

export function weightsOf(worlds: readonly World[]): number[] {
  return worlds.map(({ weight }) => weight);
}

export function mean(values: readonly number[], weights: readonly number[]): number {
  return values.reduce((sum, value, index) => sum + value * (weights[index] as number), 0);
}

/** The standard error of the mean difference, deal by deal. Infinite when the sample is too thin to tell. */
export function errorOfGap(higher: readonly number[], lower: readonly number[], weights: readonly number[]): number {
  if (effectiveDeals(weights) < FEWEST_DEALS) return Infinity;
  const gaps = higher.map((value, index) => value - (lower[index] as number));
  const gap = mean(gaps, weights);
  return Math.hypot(...gaps.map((each, index) => (each - gap) * (weights[index] as number)));
}

function effectiveDeals(weights: readonly number[]): number {
  return (total(weights) / Math.hypot(...weights)) ** 2;
}

function normalised(worlds: readonly World[]): World[] {
  const all = total(weightsOf(worlds));
  return worlds.map((world) => ({ ...world, weight: world.weight / all }));
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
