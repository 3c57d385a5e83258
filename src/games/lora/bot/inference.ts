import type { Random } from '../../../core/random.ts';
import { size } from './bits.ts';
import type { Knowledge } from './knowledge.ts';
import { Model, PASS } from './model.ts';
import type { Network } from './network.ts';

/** Others do not play exactly as we would: their chances are flattened, and now and then they play anything. */
const DOUBT = 1.5;
const SLIPS = 0.15;
/** Deals tried for each one kept. */
const OVERSAMPLING = 2;
const RESOLUTION = 2 ** 30;

/** The present moment in one way that the cards could lie. */
export interface World {
  readonly model: Model;
  readonly weight: number;
}

/** Deals that fit the position, drawn in proportion to how well they explain the others' choices. */
export function likelyWorlds(knowledge: Knowledge, network: Network, draws: number, random: Random): World[] {
  const tried = Array.from({ length: draws * OVERSAMPLING }, () => weigh(knowledge, network, random));
  const step = tried.reduce((sum, { weight }) => sum + weight, 0) / draws;
  let reached = random(RESOLUTION) / RESOLUTION;
  return tried.flatMap(({ model, weight }) => {
    reached = (reached % 1) + weight / step;
    return reached >= 1 ? [{ model, weight: Math.floor(reached) }] : [];
  });
}

function weigh(knowledge: Knowledge, network: Network, random: Random): World {
  const model = new Model(knowledge.terms).deal(knowledge.sample(random), knowledge.leader);
  let weight = 1;
  for (const card of knowledge.history) {
    const legal = model.legal();
    if (model.turn !== knowledge.me && card !== PASS && size(legal) > 1 && !model.settled) {
      const count = network.score(model, legal);
      network.toChances(count, DOUBT);
      const chance = network.scores[size(legal & ~(-1 << card))] as number;
      weight *= (1 - SLIPS) * chance + SLIPS / count;
    }
    model.play(card);
  }
  return { model, weight };
}
