import type { Random } from '../../../core/random.ts';
import { type CardIndex, size } from './bits.ts';
import { Inference } from './inference.ts';
import type { Knowledge } from './knowledge.ts';
import { distinct, Model, playOut } from './model.ts';
import { networkFor } from './trained.ts';

/** Effort is counted in cards looked at, not in time, so a seed always gives the same move. */
const EFFORT = 44_000;
const ROUNDS = 12;
/** Up to this many worlds are played out when the deals that fit can all be weighed. */
const ENDGAME_DRAWS = 1000;
/** The network's own opinion counts like some 100 worlds: one unit of it is this many points, divided by the worlds. */
const INSTINCT = 2.5;
/** A card is dropped once it trails the best by this many standard errors. */
const HOPELESS = 2.7;
/** No gap is taken to be surer than if one more world could overturn it by this many points, at usual stakes. */
const SURPRISE = 2;

interface Candidate {
  readonly card: CardIndex;
  readonly instinct: number;
  /** For each world. */
  readonly margins: number[];
  sum: number;
}

/** Plays each card out on deals that fit all that has been seen, in rounds, until one is clearly best or the effort is spent. */
export function search(knowledge: Knowledge, random: Random): CardIndex {
  const { terms, me } = knowledge;
  const network = networkFor(terms.contract);
  const now = knowledge.present(random);
  const options = distinct(now, now.legal());
  if (now.settled || size(options) === 1) return network.policy(now, options);
  let candidates = Array.from({ length: network.score(now, options) }, (_, nth): Candidate => {
    const instinct = (network.scores[nth] as number) * INSTINCT * terms.stakes;
    return { card: network.cards[nth] as CardIndex, instinct, margins: [], sum: 0 };
  });

  const inference = new Inference(knowledge, network, random);
  const isEndgame = inference.isExact(ENDGAME_DRAWS);
  const trial = new Model(terms);
  const weights: number[] = [];
  let spent = 0;
  do {
    const cost = candidates.length * size(now.held);
    const draws = isEndgame ? ENDGAME_DRAWS : Math.ceil(EFFORT / ROUNDS / (cost + 2 * (32 - size(now.held))));
    for (const { model, weight, policy } of inference.worlds(draws, random)) {
      for (const candidate of candidates) {
        trial.copy(model).play(candidate.card);
        const margin = playOut(trial, policy).margin(me);
        candidate.margins.push(margin);
        candidate.sum += weight * margin;
      }
      weights.push(weight);
      spent += cost;
    }
    candidates = contenders(candidates, weights, terms.stakes);
  } while (!isEndgame && candidates.length > 1 && spent + inference.effort < EFFORT);
  return (candidates[0] as Candidate).card;
}

/** The best first, without those that can no longer catch it. */
function contenders(candidates: readonly Candidate[], weights: readonly number[], stakes: number): Candidate[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const worlds = total ** 2 / weights.reduce((sum, weight) => sum + weight ** 2, 0);
  const worth = ({ sum, instinct }: Candidate): number => sum / total + instinct / worlds;
  const ranked = candidates.toSorted((a, b) => worth(b) - worth(a));
  const best = ranked[0] as Candidate;
  return ranked.filter((candidate) => {
    const gap = (best.sum - candidate.sum) / total;
    let squares = 0;
    for (let world = 0; world < weights.length; world++) {
      const each = (best.margins[world] as number) - (candidate.margins[world] as number);
      squares += ((weights[world] as number) * (each - gap)) ** 2;
    }
    const error = Math.hypot(Math.sqrt(squares) / total, (SURPRISE * stakes) / worlds);
    return worth(best) - worth(candidate) <= HOPELESS * error;
  });
}
