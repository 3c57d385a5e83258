import type { Random } from '../../../core/random.ts';
import { Inference, type World } from '../bot/inference.ts';
import type { Knowledge } from '../bot/knowledge.ts';
import { networkFor } from '../bot/trained.ts';

const DRAWS = 300;
/** When a few deals carry all the weight, their spread says nothing of the error. */
const FEWEST_DEALS = 20;
/** Late in a deal few ways fit, or few are likely. They are drawn again, to meet more ways of playing them. */
const WANTED_DEALS = 40;
const MOST_WORLDS = 2 * DRAWS;

/** The deals on which the coach tries each card. Their weights add up to 1. */
export function sampleFor(knowledge: Knowledge, random: Random): World[] {
  const inference = new Inference(knowledge, networkFor(knowledge.terms.contract), random);
  const worlds = inference.worlds(DRAWS, random);
  // Where every deal has been weighed, their spread is no error, and going through them again stops it counting as one.
  const isExact = inference.isExact(DRAWS);
  while (worlds.length < MOST_WORLDS && (isExact || effectiveDeals(weightsOf(worlds)) < WANTED_DEALS))
    worlds.push(...inference.worlds(DRAWS, random));
  const all = total(weightsOf(worlds));
  return worlds.map((world) => ({ ...world, weight: world.weight / all }));
}

export function weightsOf(worlds: readonly World[]): number[] {
  return worlds.map(({ weight }) => weight);
}

function mean(values: readonly number[], weights: readonly number[]): number {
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

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
