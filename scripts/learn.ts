import type { Random } from '../src/core/random.ts';
import { anyOf, type CardIndex, type CardSet, setOf } from '../src/games/lora/bot/bits.ts';
import { CARD_FEATURES, LAYOUT_ROWS, TRICK_ROWS } from '../src/games/lora/bot/features.ts';
import { chooseBy, Model, playOut, Terms } from '../src/games/lora/bot/model.ts';
import { Network, UNITS } from '../src/games/lora/bot/network.ts';
import type { Contract } from '../src/games/lora/rules/contracts.ts';
import { dealHands } from '../src/games/lora/rules/deal.ts';
import { HOUSE_RULES, type HouseRules, parseHouseRules } from '../src/games/lora/rules/house-rules.ts';

const RATE = 0.06;
/** Points given up for keeping options open. It falls as training goes on, and stops a policy from setting too early. */
const EXPLORATION = { first: 0.15, last: 0.03 };
/** Deals played by one rounding of the weights. */
const BATCH = 40;
/** One play in this many is any card at all, which leads to the positions that weaker players bring about. */
const SLIPS = 12;
const RESOLUTION = 2 ** 24;

export interface Rounded {
  readonly bytes: Int8Array;
  readonly scale: number;
}

/** Policy gradient by self-play. At each decision every legal card is played out, so each gets its own verdict. */
export function learn(contract: Contract, deals: number, random: Random): Rounded {
  const learner = new Learner(contract === 'lora' ? LAYOUT_ROWS : TRICK_ROWS, random);
  for (let done = 0; done < deals; done += BATCH) {
    const models = Array.from({ length: BATCH }, () => {
      const rules = parseHouseRules(
        Object.fromEntries(HOUSE_RULES.map((rule) => [rule, random(5) === 0])),
      ) as HouseRules;
      return new Model(new Terms(contract, rules)).deal(dealHands(random).map(setOf), random(4));
    });
    learner.study(models, EXPLORATION.first + (done / deals) * (EXPLORATION.last - EXPLORATION.first));
  }
  return learner.trained();
}

class Learner {
  readonly #random: Random;
  readonly #weights: Float32Array;
  /** Adagrad's running sum of squared gradients. */
  readonly #squares: Float32Array;

  constructor(rows: number, random: Random) {
    this.#random = random;
    this.#weights = Float32Array.from({ length: rows * UNITS }, () => (random(RESOLUTION) / RESOLUTION - 0.5) * 0.2);
    this.#squares = new Float32Array(rows * UNITS);
  }

  study(models: readonly Model[], exploration: number): void {
    const { bytes, scale } = rounded(this.#weights);
    // Two, because the play-outs would overwrite what the student has just scored.
    const student = new Network(bytes, scale);
    const player = new Network(bytes, scale);
    for (const model of models) {
      const trial = new Model(model.terms);
      const teach = (_: Model, legal: CardSet): CardIndex => {
        const count = student.score(model, legal);
        student.toChances(count, 1);
        const worths: number[] = [];
        for (let nth = 0; nth < count; nth++) {
          trial.copy(model).play(student.cards[nth] as CardIndex);
          const margin = playOut(trial, player.policy).margin(model.turn);
          worths.push(margin - exploration * Math.log((student.scores[nth] as number) + 1e-12));
        }
        this.#update(student, worths);
        return this.#random(SLIPS) === 0 ? anyOf(legal, this.#random) : this.#draw(student, count);
      };
      while (!model.settled) model.play(chooseBy(teach, model));
    }
  }

  /** Rows that never came up go back to zero. */
  trained(): Rounded {
    return rounded(this.#weights.map((weight, index) => (this.#squares[index] ? weight : 0)));
  }

  #draw({ scores: chances, cards }: Network, count: number): CardIndex {
    let drawn = this.#random(RESOLUTION) / RESOLUTION;
    let nth = 0;
    while (nth < count - 1 && drawn >= (chances[nth] as number)) drawn -= chances[nth++] as number;
    return cards[nth] as CardIndex;
  }

  #update({ scores: chances, features, tableFeatures, tableFeatureCount }: Network, worths: readonly number[]): void {
    const mean = worths.reduce((sum, worth, nth) => sum + worth * (chances[nth] as number), 0);
    for (let unit = 0; unit < UNITS; unit++) {
      const table = this.#sum(tableFeatures, 0, tableFeatureCount, unit);
      let tableGradient = 0;
      for (let nth = 0; nth < worths.length; nth++) {
        const at = nth * CARD_FEATURES;
        if (table + this.#sum(features, at, CARD_FEATURES, unit) <= 0) continue;
        const gradient = (chances[nth] as number) * ((worths[nth] as number) - mean) * (unit < UNITS / 2 ? 1 : -1);
        this.#step(features, at, CARD_FEATURES, unit, gradient);
        tableGradient += gradient;
      }
      this.#step(tableFeatures, 0, tableFeatureCount, unit, tableGradient);
    }
  }

  #sum(rows: Int32Array, from: number, count: number, unit: number): number {
    let sum = 0;
    for (let nth = from; nth < from + count; nth++)
      sum += this.#weights[(rows[nth] as number) * UNITS + unit] as number;
    return sum;
  }

  #step(rows: Int32Array, from: number, count: number, unit: number, gradient: number): void {
    for (let nth = from; nth < from + count; nth++) {
      const index = (rows[nth] as number) * UNITS + unit;
      const squares = (this.#squares[index] as number) + gradient * gradient;
      this.#squares[index] = squares;
      this.#weights[index] = (this.#weights[index] as number) + (RATE * gradient) / Math.sqrt(squares + 0.1);
    }
  }
}

function rounded(weights: Float32Array): Rounded {
  let most = 0;
  for (const weight of weights) most = Math.max(most, Math.abs(weight));
  const scale = Number((most / 126).toPrecision(3));
  const bytes = new Int8Array(weights.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = Math.round((weights[index] as number) / scale);
  return { bytes, scale };
}
