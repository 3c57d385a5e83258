import { type CardIndex, type CardSet, lowest } from './bits.ts';
import { CARD_FEATURES, cardFeatures, MOST_TABLE_FEATURES, tableFeatures } from './features.ts';
import { distinct, type Model, type Policy } from './model.ts';

/** The first half count for a card and the second half against it. */
export const UNITS = 16;
/** Two units share a 32-bit word, one from each half, so that one addition serves both. */
const WORDS = 8;

/**
 * Scores cards at a glance, as a practised player does. Each feature picks a row of weights; the rows are summed,
 * and the units that come out positive vote. `npm run train` learns the weights by self-play.
 */
export class Network {
  /** What `score` found, for each legal card from the lowest up. */
  readonly cards = new Int32Array(8);
  readonly scores = new Float64Array(8);
  readonly features = new Int32Array(8 * CARD_FEATURES);
  readonly tableFeatures = new Int32Array(MOST_TABLE_FEATURES);
  tableFeatureCount = 0;
  readonly #table = new Int32Array(WORDS);
  readonly #words: Int32Array;
  readonly #scale: number;

  /** Each weight is its byte times `scale`. */
  constructor(bytes: Int8Array, scale: number) {
    this.#scale = scale;
    this.#words = new Int32Array(bytes.length / 2);
    for (let word = 0; word < this.#words.length; word++) {
      const unit = 2 * word - (word % WORDS);
      this.#words[word] = (bytes[unit] as number) + ((bytes[unit + WORDS] as number) << 16);
    }
  }

  readonly policy: Policy = (model, legal) => {
    const count = this.score(model, legal);
    let best = 0;
    for (let nth = 1; nth < count; nth++) if ((this.scores[nth] as number) > (this.scores[best] as number)) best = nth;
    return this.cards[best] as CardIndex;
  };

  /** The same, without scoring cards that are equal. */
  readonly amongDistinct: Policy = (model, legal) => {
    const options = distinct(model, legal);
    return options & (options - 1) ? this.policy(model, options) : lowest(options);
  };

  /** Returns how many cards it scored. */
  score(model: Model, legal: CardSet): number {
    const words = this.#words;
    const table = this.#table;
    this.tableFeatureCount = tableFeatures(model, this.tableFeatures);
    for (let word = 0; word < WORDS; word++) table[word] = 0;
    for (let nth = 0; nth < this.tableFeatureCount; nth++) {
      const row = (this.tableFeatures[nth] as number) << 3;
      for (let word = 0; word < WORDS; word++) table[word] = (table[word] as number) + (words[row | word] as number);
    }
    let count = 0;
    for (let rest = legal; rest !== 0; rest &= rest - 1, count++) {
      this.cards[count] = lowest(rest);
      cardFeatures(model, lowest(rest), this.features, count * CARD_FEATURES);
      this.scores[count] = this.#vote(count * CARD_FEATURES) * this.#scale;
    }
    return count;
  }

  /** Turns the scores into chances that sum to 1. The larger `doubt` is, the more even they are. */
  toChances(count: number, doubt: number): void {
    const { scores } = this;
    let top = -Infinity;
    let sum = 0;
    for (let nth = 0; nth < count; nth++) top = Math.max(top, scores[nth] as number);
    for (let nth = 0; nth < count; nth++) {
      scores[nth] = Math.exp(((scores[nth] as number) - top) / doubt);
      sum += scores[nth] as number;
    }
    for (let nth = 0; nth < count; nth++) scores[nth] = (scores[nth] as number) / sum;
  }

  /** The seven rows are written out because this loop is where a search spends its time. */
  #vote(at: number): number {
    const { features } = this;
    const words = this.#words;
    const table = this.#table;
    const a = (features[at] as number) << 3;
    const b = (features[at + 1] as number) << 3;
    const c = (features[at + 2] as number) << 3;
    const d = (features[at + 3] as number) << 3;
    const e = (features[at + 4] as number) << 3;
    const f = (features[at + 5] as number) << 3;
    const g = (features[at + 6] as number) << 3;
    let votes = 0;
    for (let word = 0; word < WORDS; word++) {
      const sum =
        (table[word] as number) +
        (words[a | word] as number) +
        (words[b | word] as number) +
        (words[c | word] as number) +
        (words[d | word] as number) +
        (words[e | word] as number) +
        (words[f | word] as number) +
        (words[g | word] as number);
      const pro = (sum << 16) >> 16;
      const contra = (sum - pro) >> 16;
      votes += (pro & ~(pro >> 31)) - (contra & ~(contra >> 31));
    }
    return votes;
  }
}
