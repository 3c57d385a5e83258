// Frozen: the expert is measured against this search, so nothing here may change. A test holds it to its moves.
import type { Random } from '../../../src/core/random.ts';
import { type CardIndex, size } from '../../../src/games/lora/bot/bits.ts';
import type { Knowledge } from '../../../src/games/lora/bot/knowledge.ts';
import { distinct, Model, playOut } from '../../../src/games/lora/bot/model.ts';
import { Network } from '../../../src/games/lora/bot/network.ts';
import { bytesOf } from '../../../src/games/lora/bot/trained.ts';
import { likelyWorlds } from './inference.ts';
import { TRAINED } from './weights.ts';

/** Effort is counted in cards looked at, not in time, so a seed always gives the same move. */
const EFFORT = { tricks: 13_000, layout: 36_000 };
const MOST_DRAWS = 400;
/** Points that one unit of the network's own opinion is worth, at usual stakes. It settles what the play-outs leave to noise. */
const INSTINCT = 0.05;
/** The weaker half of the cards is dropped after each of these shares of the deals. */
const CUTS = [0.17, 0.42, 1];

const NETWORKS = Object.fromEntries(
  Object.entries(TRAINED).map(([contract, { bytes, scale }]) => [contract, new Network(bytesOf(bytes), scale)]),
);

interface Candidate {
  readonly card: CardIndex;
  readonly instinct: number;
  margins: number;
}

/** Plays each card out on deals that fit all that has been seen, and keeps the one that does best. */
export function search(knowledge: Knowledge, random: Random): CardIndex {
  const network = NETWORKS[knowledge.terms.contract] as Network;
  const now = knowledge.present(random);
  if (now.settled) return network.policy(now, now.legal());
  let candidates = Array.from(
    { length: network.score(now, distinct(now, now.legal())) },
    (_, nth): Candidate => ({
      card: network.cards[nth] as CardIndex,
      instinct: (network.scores[nth] as number) * INSTINCT * knowledge.terms.stakes,
      margins: 0,
    }),
  );
  const worlds =
    candidates.length > 1 ? likelyWorlds(knowledge, network, drawsFor(now, candidates.length), random) : [];

  const trial = new Model(knowledge.terms);
  let played = 0;
  let weights = 0;
  for (const cut of CUTS) {
    for (const { model, weight, policy } of worlds.slice(played, Math.ceil(cut * worlds.length))) {
      for (const candidate of candidates) {
        trial.copy(model).play(candidate.card);
        candidate.margins += weight * playOut(trial, policy).margin(knowledge.me);
      }
      played++;
      weights += weight;
    }
    const worth = ({ margins, instinct }: Candidate): number => margins / weights + instinct;
    candidates = candidates.sort((a, b) => worth(b) - worth(a)).slice(0, Math.max(2, Math.ceil(candidates.length / 2)));
  }
  return (candidates[0] as Candidate).card;
}

/** Each draw costs a weighing of the cards played, and a play-out of the rest for each card still in the running. */
function drawsFor(now: Model, candidates: number): number {
  const left = size(now.held);
  const cost = 1.8 * (32 - left) + 0.8 * left * (1 + candidates / 2);
  return Math.min(MOST_DRAWS, Math.round((now.terms.isLayout ? EFFORT.layout : EFFORT.tricks) / cost));
}
