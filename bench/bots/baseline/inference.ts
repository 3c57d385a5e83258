// Frozen: the expert is measured against this search, so nothing here may change. A test holds it to its moves.
import type { Random } from '../../../src/core/random.ts';
import { anyOf, type CardIndex, type CardSet, size } from '../../../src/games/lora/bot/bits.ts';
import type { Knowledge } from '../../../src/games/lora/bot/knowledge.ts';
import { Model, PASS, type Policy } from '../../../src/games/lora/bot/model.ts';
import type { Network } from '../../../src/games/lora/bot/network.ts';
import { byThumb } from '../../../src/games/lora/bot/thumb.ts';

/** How likely another player is to play in each style, until their cards say more. */
const STYLES = { thumb: 0.5, eye: 0.32, whim: 0.18 };
/** Nobody plays exactly to type: the practised eye's chances are flattened, and now and then anyone plays anything. */
const DOUBT = 1.5;
const SLIPS = 0.12;
/** Deals tried for each one kept. */
const OVERSAMPLING = 3;
const RESOLUTION = 2 ** 30;

/** The present moment in one way that the cards could lie, and how everyone would play on from it. */
interface World {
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
  const odds = [{ ...STYLES }, { ...STYLES }, { ...STYLES }, { ...STYLES }];
  for (const card of knowledge.history) {
    const legal = model.legal();
    if (model.turn !== knowledge.me && card !== PASS && size(legal) > 1 && !model.settled) {
      const styles = odds[model.turn] as typeof STYLES;
      const slip = SLIPS / size(legal);
      styles.thumb *= slip + (byThumb(model, legal) === card ? 1 - SLIPS : 0);
      styles.eye *= slip + (1 - SLIPS) * chanceOf(card, model, legal, network);
      styles.whim /= size(legal);
    }
    model.play(card);
  }

  let weight = 1;
  const policies = odds.map(({ thumb, eye, whim }, player): Policy => {
    weight *= thumb + eye + whim;
    const drawn = (random(RESOLUTION) / RESOLUTION) * (thumb + eye + whim);
    if (player === knowledge.me || drawn < eye) return network.policy;
    return drawn < eye + thumb ? byThumb : byWhim(random(RESOLUTION));
  });
  return { model, weight, policy: (now, legal) => (policies[now.turn] as Policy)(now, legal) };
}

/** Any card, but the same one for the same choice, so that luck cannot favour one of the cards being compared. */
function byWhim(whim: number): Policy {
  return (_, legal) => anyOf(legal, (below) => (Math.imul(legal ^ (legal >>> 15) ^ whim, 0x9e3779b1) >>> 16) % below);
}

function chanceOf(card: CardIndex, model: Model, legal: CardSet, network: Network): number {
  network.toChances(network.score(model, legal), DOUBT);
  return network.scores[size(legal & ~(-1 << card))] as number;
}
