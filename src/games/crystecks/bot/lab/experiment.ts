import type { Random } from '../../../../core/random.ts';
import type { Card, PrintedCard } from '../../rules/cards/card.ts';
import { checkSet } from '../../rules/cards/paradigms.ts';
import { fillRest } from '../../rules/making/fill.ts';
import type { SetDraft } from '../../rules/making/plan.ts';
import { costWithout, type Evidence, FAIR_WITHIN, type Finding, findingOf, Z_OF_ONE } from './findings.ts';
import { ALLOWANCES, type LabAnswer, type LabQuestion } from './questions.ts';
import { type Estimate, type Interval, Regression, shareOf } from './statistics.ts';
import type { Subject } from './trial-deck.ts';

/** A whole run. docs/games/crystecks-lab.md has what it costs. */
export const QUESTIONS = 200;
/** One question in so many is a match. */
const MATCH_EVERY = 16;
/** The rest of a trial's fifteen cards are vanilla. */
const SUBJECTS_A_DECK = { least: 2, most: 10 };
/** Decks that win or lose more than this say little of single cards, so they get more vanilla cards. */
const LOPSIDED = 0.8;
/** How much more of the duels a card gets when it may be out of line, but that is not yet sure. */
const DOUBT_WEIGHT = 6;
const FLAGGED_WEIGHT = 3;
/**
 * Variances before any data, in units of the noise. Of effects nothing is assumed. A card's own slope is taken to be
 * near the vanilla cards', until it has been played at other costs.
 */
const PRIORS = { unknown: 100, ownSlope: 0.004 };
/** A flagged card goes on trying other costs even if the first few tries seemed to change nothing. */
const LEAST_SLOPE_TRIED = 0.03;

export interface Report {
  /** From 0 to 1. */
  readonly progress: number;
  readonly duels: number;
  /** The share of duels that decks dealt from the draft won against the starters. */
  readonly wins: Interval & { readonly duels: number };
  /** What costing one energy less adds to a vanilla card's effect. */
  readonly slope: Estimate;
  /** None is flagged before the end: an interval that is looked at again and again strays by luck sooner or later. */
  readonly findings: readonly Finding[];
}

/** The cards that the lab can play, and those that it leaves out: any that breaks a rule other than its budget. */
export function sortOut({ paradigm, cards }: SetDraft): { tested: PrintedCard[]; leftOut: PrintedCard[] } {
  const placed = cards.flatMap((card, index) => (card ? printed(card, index) : []));
  const broken = checkSet({ paradigm, cards: placed }).flatMap((fault) =>
    'number' in fault && fault.rule !== 'budget' ? placed[fault.number - 1] : [],
  );
  return {
    tested: placed.filter((card) => !broken.includes(card)),
    leftOut: placed.filter((card) => broken.includes(card)),
  };
}

/** One run of the lab. It says what to ask next, and learns from each answer. */
export class Experiment {
  readonly #random: Random;
  readonly #questions: number;
  readonly #cards: readonly PrintedCard[];
  readonly #fillers: readonly PrintedCard[];
  /** Its inputs are a trial's surpluses, then its sides, then its discounts. */
  readonly #regression: Regression;
  readonly #matches = { won: 0, duels: 0 };
  #drawn: readonly number[];
  #cast: readonly number[];
  #most = SUBJECTS_A_DECK.most;
  #recentWins = 0.5;
  #answered = 0;
  #duels = 0;

  constructor(draft: SetDraft, random: Random, questions: number = QUESTIONS) {
    const { tested } = sortOut(draft);
    const kept = draft.cards.map((card, index) => (tested.some(({ number }) => number === index + 1) ? card : null));
    const { cards } = fillRest({ ...draft, cards: kept }, random);
    this.#random = random;
    this.#questions = questions;
    this.#cards = tested;
    this.#fillers = cards.flatMap((card, index) => (kept[index] ? [] : printed(card as Card, index)));
    this.#regression = new Regression([
      ...Array<number>(ALLOWANCES.length + tested.length).fill(PRIORS.unknown),
      ...tested.map(() => PRIORS.ownSlope),
    ]);
    this.#drawn = tested.map(() => 0);
    this.#cast = this.#drawn;
  }

  get isDone(): boolean {
    return this.#answered >= this.#questions;
  }

  next(): LabQuestion {
    const kind = this.#isMatch ? 'match' : 'trials';
    const subjects = this.#evidence().map(subjectOf);
    return {
      kind,
      seed: this.#random(2 ** 30),
      subjects,
      most: this.#most,
      fillers: this.#isMatch ? this.#fillers : [],
    };
  }

  learn({ trials, results, drawn, cast }: LabAnswer): void {
    const won = results.reduce((sum, result) => sum + result, 0);
    if (this.#isMatch) {
      this.#matches.won += won;
      this.#matches.duels += results.length;
    } else this.#rebalance(won / results.length);
    for (const { surpluses, sides, discounts, gain } of trials) {
      this.#regression.add([...surpluses, ...sides, ...discounts], gain);
    }
    this.#drawn = this.#drawn.map((count, at) => count + (drawn[at] as number));
    this.#cast = this.#cast.map((count, at) => count + (cast[at] as number));
    this.#duels += results.length;
    this.#answered++;
  }

  report(): Report {
    const slope = this.#regression.estimates()[0] as Estimate;
    const { won, duels } = this.#matches;
    const findings = this.#evidence().map(findingOf);
    return {
      ...{ progress: this.#answered / this.#questions, duels: this.#duels, slope },
      wins: { ...shareOf(won, duels, Z_OF_ONE), duels },
      findings: this.isDone ? findings : findings.map((each) => ({ ...each, verdict: 'unflagged', cost: undefined })),
    };
  }

  get #isMatch(): boolean {
    return this.#answered % MATCH_EVERY === 0;
  }

  #evidence(): Evidence[] {
    const estimates = this.#regression.estimates();
    const [usual, own] = [estimates[0], estimates.slice(ALLOWANCES.length)];
    const slopeAt = (at: number): number =>
      (usual as Estimate).value + (own[this.#cards.length + at] as Estimate).value;
    return this.#cards.map((card, at) => ({
      ...{ card, effect: own[at] as Estimate, slope: slopeAt(at) },
      ...{ drawn: this.#drawn[at] as number, cast: this.#cast[at] as number },
    }));
  }

  #rebalance(won: number): void {
    this.#recentWins += (won - this.#recentWins) / 4;
    const step = Math.max(this.#recentWins, 1 - this.#recentWins) > LOPSIDED ? -1 : 1;
    this.#most = Math.min(SUBJECTS_A_DECK.most, Math.max(SUBJECTS_A_DECK.least, this.#most + step));
  }
}

function subjectOf(evidence: Evidence): Subject {
  const { card, effect, slope } = evidence;
  const { verdict } = findingOf(evidence);
  const isMispriced = verdict === 'strong' || verdict === 'weak';
  const cost = isMispriced ? costWithout(card, effect.value / Math.max(slope, LEAST_SLOPE_TRIED)) : card.cost.length;
  const isInDoubt = Math.abs(effect.value) - effect.error > FAIR_WITHIN;
  const weight = verdict === 'unflagged' ? (isInDoubt ? DOUBT_WEIGHT : 1) : verdict === 'unplayed' ? 1 : FLAGGED_WEIGHT;
  return { card, need: effect.error ** 2 * weight, mend: cost - card.cost.length };
}

function printed(card: Card, index: number): PrintedCard {
  return { ...card, set: 'draft', number: index + 1 };
}
