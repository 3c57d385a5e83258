import type { Random } from '../../../core/random.ts';
import { type CardIndex, type CardSet, size } from './bits.ts';
import type { Knowledge } from './knowledge.ts';
import { Model, PASS, type Policy } from './model.ts';
import type { Network } from './network.ts';
import { byThumb } from './thumb.ts';

/** Each other player is taken to go either by rules of thumb or by a practised eye, until their cards say which. */
const GOES_BY_THUMB = 0.6;
/** Nobody plays exactly to type: the practised eye's chances are flattened, and now and then anyone plays anything. */
const DOUBT = 1.5;
const SLIPS = 0.12;
/** Deals tried for each one kept. */
const OVERSAMPLING = 3;
const RESOLUTION = 2 ** 30;

/** The present moment in one way that the cards could lie, and how everyone would play on from it. */
export interface World {
  readonly model: Model;
  readonly weight: number;
  readonly policy: Policy;
}

/** Deals that fit the position, drawn in proportion to how well they explain the others' choices. */
export function likelyWorlds(knowledge: Knowledge, network: Network, draws: number, random: Random): World[] {
  const tries = knowledge.history.length > 0 ? draws * OVERSAMPLING : draws;
  const tried = Array.from({ length: tries }, () => weigh(knowledge, network, random));
  const step = tried.reduce((sum, { weight }) => sum + weight, 0) / draws;
  let reached = random(RESOLUTION) / RESOLUTION;
  return tried.flatMap((world) => {
    reached = (reached % 1) + world.weight / step;
    return reached >= 1 ? [{ ...world, weight: Math.floor(reached) }] : [];
  });
}

function weigh(knowledge: Knowledge, network: Network, random: Random): World {
  const model = new Model(knowledge.terms).deal(knowledge.sample(random), knowledge.leader);
  const asThumb = [GOES_BY_THUMB, GOES_BY_THUMB, GOES_BY_THUMB, GOES_BY_THUMB];
  const asEye = asThumb.map((chance) => 1 - chance);
  for (const card of knowledge.history) {
    const { turn } = model;
    const legal = model.legal();
    if (turn !== knowledge.me && card !== PASS && size(legal) > 1 && !model.settled) {
      const slip = SLIPS / size(legal);
      asThumb[turn] = (asThumb[turn] as number) * (slip + (byThumb(model, legal) === card ? 1 - SLIPS : 0));
      asEye[turn] = (asEye[turn] as number) * (slip + (1 - SLIPS) * chanceOf(card, model, legal, network));
    }
    model.play(card);
  }

  let weight = 1;
  let thumbs = 0;
  asThumb.forEach((chance, player) => {
    const either = chance + (asEye[player] as number);
    weight *= either;
    if (player !== knowledge.me && (random(RESOLUTION) / RESOLUTION) * either < chance) thumbs |= 1 << player;
  });
  return {
    model,
    weight,
    policy: (now, legal) => (thumbs & (1 << now.turn) ? byThumb(now, legal) : network.policy(now, legal)),
  };
}

function chanceOf(card: CardIndex, model: Model, legal: CardSet, network: Network): number {
  network.toChances(network.score(model, legal), DOUBT);
  return network.scores[size(legal & ~(-1 << card))] as number;
}
