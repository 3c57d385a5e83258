import type { Random } from '../../../core/random.ts';
import { indexOf } from '../bot/bits.ts';
import { worthLater } from '../bot/choosing.ts';
import type { World } from '../bot/inference.ts';
import { Knowledge, type Position } from '../bot/knowledge.ts';
import { networkFor } from '../bot/trained.ts';
import type { Contract } from '../rules/contracts.ts';
import { type Card, rankOf } from '../rules/deck.ts';
import { at, Prospect, standingOf } from './prospect.ts';
import type { Trials } from './ranking.ts';
import { type Choice, type Facts, percent, prizeWith } from './reason.ts';
import { most } from './situation.ts';

const DEALS_A_CONTRACT = 160;
/** An ordinary hand has two aces and kings, and three cards below the 10. */
const MANY = { high: 3, low: 4 };
const FEW_HIGH = 1;
/** The shares from which a hand is called good or bad for a contract. */
const SWEEPS = 0.2;
const GOES_OUT = { often: 0.45, seldom: 0.35 };
const SAFE = 0.2;
const DANGEROUS = 0.15;

interface Trial {
  readonly position: Position;
  readonly stakes: number;
  readonly prospect: Prospect;
  /** Against leaving the contract for a later deal. */
  readonly standing: number;
}

/** Before the first card, every way in which the others' cards could lie is as likely as the next. */
export function dealsFor(position: Position, random: Random): World[] {
  const knowledge = new Knowledge(position);
  const policy = networkFor(position.contract).amongDistinct;
  const weight = 1 / DEALS_A_CONTRACT;
  return Array.from({ length: DEALS_A_CONTRACT }, () => ({ model: knowledge.present(random), weight, policy }));
}

/** Plays one hand out in each contract that may be chosen. */
export function tryContracts(positions: readonly Position[], random: Random): Trials {
  const trials = new Map(positions.map((position) => [position.contract, trialOf(position, random)]));
  const tried = (choice: Choice): Trial => trials.get(choice as Contract) as Trial;
  return {
    stakes: Math.min(...[...trials.values()].map(({ stakes }) => stakes)),
    standings: new Map([...trials].map(([contract, { standing }]) => [contract, standing])),
    errorOfGap: (best, other) => Math.hypot(errorOf(tried(best).prospect), errorOf(tried(other).prospect)),
    sameness: () => undefined,
    cause: (best, other) => {
      const [gain, loss] = [-tried(best).standing, tried(other).standing];
      const [merit, flaw] = [gain > 0 && meritOf(tried(best)), loss > 0 && flawOf(tried(other))];
      return (gain >= loss ? merit || flaw : flaw || merit) || undefined;
    },
  };
}

function trialOf(position: Position, random: Random): Trial {
  const { terms, me } = new Knowledge(position);
  const prospect = new Prospect(terms, me, dealsFor(position, random));
  const standing = prospect.standing + standingOf(-worthLater(position));
  return { position, stakes: terms.stakes, prospect, standing };
}

function errorOf({ standings, standing }: Prospect): number {
  return Math.hypot(...standings.map((each) => each - standing)) / standings.length;
}

function meritOf({ position: { contract, hand, seat }, prospect }: Trial): Facts | undefined {
  const [high, low] = [countOf(hand, 'KA'), countOf(hand, '789')];
  const [sweeps, goesOut] = [at(prospect.sweeps, seat - 1), at(prospect.goesOut, seat - 1)];
  if (contract === 'lora')
    return goesOut >= GOES_OUT.often ? { code: 'quick-layout', withBest: percent(goesOut) } : undefined;
  if (contract === 'maximum') return high >= MANY.high ? { code: 'high-hand', count: high } : undefined;
  if (sweeps >= SWEEPS) return { code: 'sweeping-hand', withBest: percent(sweeps) };
  if (low >= MANY.low) return { code: 'low-hand', count: low };
  const likeliest = most(prospect.takings, ({ ever }) => ever);
  return likeliest && likeliest.ever <= SAFE
    ? { code: 'safe-hand', prize: likeliest.prize, withBest: percent(likeliest.ever) }
    : undefined;
}

function flawOf({ position: { contract, hand, seat }, prospect }: Trial): Facts | undefined {
  const high = countOf(hand, 'KA');
  const goesOut = at(prospect.goesOut, seat - 1);
  if (contract === 'lora')
    return goesOut <= GOES_OUT.seldom ? { code: 'slow-layout', withOther: percent(goesOut) } : undefined;
  if (contract === 'maximum') return high <= FEW_HIGH ? { code: 'too-low', count: high } : undefined;
  if (contract === 'minimum' && high >= MANY.high) return { code: 'too-high', count: high };
  const dangers = prospect.takings.flatMap(({ prize, byCard }) =>
    hand.map((card) => ({ card, prize, share: at(byCard, indexOf(card)) })),
  );
  const worst = most(dangers, ({ share }) => share);
  if (worst && worst.share >= DANGEROUS)
    return {
      code: 'dangerous-card',
      card: worst.card,
      prize: prizeWith(worst.card, worst.prize),
      withOther: percent(worst.share),
    };
  return high >= MANY.high ? { code: 'too-high', count: high } : undefined;
}

function countOf(hand: readonly Card[], ranks: string): number {
  return hand.filter((card) => ranks.includes(rankOf(card))).length;
}
