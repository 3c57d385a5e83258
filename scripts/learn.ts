import type { Random } from '../src/core/random.ts';
import { anyOf, type CardIndex, type CardSet, lowest, setOf, size } from '../src/games/lora/bot/bits.ts';
import { CARD_FEATURES, LAYOUT_ROWS, TRICK_ROWS } from '../src/games/lora/bot/features.ts';
import { chooseBy, distinct, Model, playOut, Terms } from '../src/games/lora/bot/model.ts';
import { Network, UNITS } from '../src/games/lora/bot/network.ts';
import type { Contract } from '../src/games/lora/rules/contracts.ts';
import { dealHands } from '../src/games/lora/rules/deal.ts';
import { HOUSE_RULES, type HouseRules, parseHouseRules } from '../src/games/lora/rules/house-rules.ts';

/** Both fall as a run goes on. Exploration is the points given up for keeping options open, so that a policy does not set too early. */
const RATE = { first: 0.15, last: 0.015 };
const EXPLORATION = { first: 0.06, last: 0.02 };
/** Adagrad's sums start here, so that a run does not begin by shaking off what was learnt. */
const INERTIA = 30;
/** Deals played by one rounding of the weights. */
const BATCH = 40;
/** One play in this many is any card at all, which leads to the positions that weaker players bring about. */
const SLIPS = 16;
const RESOLUTION = 2 ** 24;

export interface Rounded {
  readonly bytes: Int8Array;
  readonly scale: number;
}

export function untrained(contract: Contract, random: Random): Rounded {
  const length = (contract === 'lora' ? LAYOUT_ROWS : TRICK_ROWS) * UNITS;
  return { bytes: Int8Array.from({ length }, () => random(201) - 100), scale: 0.001 };
}

/** Policy gradient by self-play. At each decision every card is played out, so each gets its own verdict. */
export function learn(contract: Contract, from: Rounded, deals: number, random: Random): Rounded {
  const learner = new Learner(from, random);
  for (let done = 0; done < deals; done += BATCH) {
    const models = Array.from({ length: BATCH }, () => {
      const rules = parseHouseRules(
        Object.fromEntries(HOUSE_RULES.map((rule) => [rule, random(5) === 0])),
      ) as HouseRules;
      return new Model(new Terms(contract, rules)).deal(dealHands(random).map(setOf), random(4));
    });
    const now = ({ first, last }: typeof RATE): number => first + (done / deals) * (last - first);
    learner.study(models, now(RATE), now(EXPLORATION));
  }
  return learner.rounded();
}

class Learner {
  readonly #random: Random;
  readonly #weights: Float32Array;
  /** Adagrad's running sum of squared gradients, for each row. */
  readonly #squares: Float32Array;
  /** For each unit: the table's share of its sum, and the gradients of one card's rows and of the table's. */
  readonly #tableSums = new Float32Array(UNITS);
  readonly #gradient = new Float32Array(UNITS);
  readonly #tableGradient = new Float32Array(UNITS);

  constructor({ bytes, scale }: Rounded, random: Random) {
    this.#random = random;
    this.#weights = Float32Array.from(bytes, (byte) => byte * scale);
    this.#squares = new Float32Array(bytes.length / UNITS).fill(INERTIA);
  }

  study(models: readonly Model[], rate: number, exploration: number): void {
    const { bytes, scale } = this.rounded();
    // Two, because the play-outs would overwrite what the student has just scored.
    const student = new Network(bytes, scale);
    const player = new Network(bytes, scale);
    for (const model of models) {
      const trial = new Model(model.terms);
      const teach = (_: Model, legal: CardSet): CardIndex => {
        const options = distinct(model, legal);
        if (size(options) === 1) return lowest(options);
        const count = student.score(model, options);
        const worths: number[] = [];
        for (let nth = 0; nth < count; nth++) {
          trial.copy(model).play(student.cards[nth] as CardIndex);
          const margin = playOut(trial, player.amongDistinct).margin(model.turn);
          worths.push(margin - exploration * (student.scores[nth] as number));
        }
        student.toChances(count, 1);
        this.#update(student, worths, rate);
        return this.#random(SLIPS) === 0 ? anyOf(legal, this.#random) : this.#draw(student, count);
      };
      while (!model.settled) model.play(chooseBy(teach, model));
    }
  }

  rounded(): Rounded {
    const weights = this.#weights;
    let most = 0;
    for (const weight of weights) most = Math.max(most, Math.abs(weight));
    const scale = Number((most / 126).toPrecision(3));
    const bytes = new Int8Array(weights.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = Math.round((weights[index] as number) / scale);
    return { bytes, scale };
  }

  #draw({ scores: chances, cards }: Network, count: number): CardIndex {
    let drawn = this.#random(RESOLUTION) / RESOLUTION;
    let nth = 0;
    while (nth < count - 1 && drawn >= (chances[nth] as number)) drawn -= chances[nth++] as number;
    return cards[nth] as CardIndex;
  }

  #update(student: Network, worths: readonly number[], rate: number): void {
    const { scores: chances, features, tableFeatures, tableFeatureCount } = student;
    const [gradient, tableGradient] = [this.#gradient, this.#tableGradient.fill(0)];
    const mean = worths.reduce((sum, worth, nth) => sum + worth * (chances[nth] as number), 0);
    for (let unit = 0; unit < UNITS; unit++)
      this.#tableSums[unit] = this.#sum(tableFeatures, 0, tableFeatureCount, unit);
    for (let nth = 0; nth < worths.length; nth++) {
      const at = nth * CARD_FEATURES;
      const push = (chances[nth] as number) * ((worths[nth] as number) - mean);
      for (let unit = 0; unit < UNITS; unit++) {
        const votes = (this.#tableSums[unit] as number) + this.#sum(features, at, CARD_FEATURES, unit) > 0;
        gradient[unit] = votes ? (unit < UNITS / 2 ? push : -push) : 0;
        tableGradient[unit] = (tableGradient[unit] as number) + (gradient[unit] as number);
      }
      this.#step(features, at, CARD_FEATURES, gradient, rate);
    }
    this.#step(tableFeatures, 0, tableFeatureCount, tableGradient, rate);
  }

  #sum(rows: Int32Array, from: number, count: number, unit: number): number {
    let sum = 0;
    for (let nth = from; nth < from + count; nth++)
      sum += this.#weights[(rows[nth] as number) * UNITS + unit] as number;
    return sum;
  }

  #step(rows: Int32Array, from: number, count: number, gradient: Float32Array, rate: number): void {
    const weights = this.#weights;
    let square = 0;
    for (let unit = 0; unit < UNITS; unit++) square += (gradient[unit] as number) ** 2 / UNITS;
    for (let nth = from; nth < from + count; nth++) {
      const row = rows[nth] as number;
      this.#squares[row] = (this.#squares[row] as number) + square;
      const step = rate / Math.sqrt(this.#squares[row] as number);
      for (let unit = 0; unit < UNITS; unit++)
        weights[row * UNITS + unit] = (weights[row * UNITS + unit] as number) + step * (gradient[unit] as number);
    }
  }
}
