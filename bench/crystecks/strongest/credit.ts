// Shares the credit for each duel among the parts of the cards drawn, so that a duel teaches about cards not yet tried.
import { budgetOf, effectPrice, keywordPrice, priceOf } from '../../../src/games/crystecks/rules/cards/budget.ts';
import type { CardRules } from '../../../src/games/crystecks/rules/cards/card.ts';
import { identityOf } from '../../../src/games/crystecks/rules/cards/check.ts';
import { crystalsOf, PRISM } from '../../../src/games/crystecks/rules/cards/crystals.ts';
import { abilitiesOf } from '../../../src/games/crystecks/rules/cats/codes.ts';
import { hostOf } from '../../../src/games/crystecks/rules/cats/entry.ts';
import { keywordsOf } from '../../../src/games/crystecks/rules/cats/keywords.ts';
import { sum } from '../../driver/report.ts';

/** Something that cards have, and how much of it, in units of about one power or ten points. */
type Part = readonly [name: string, amount: number];

/** A part must be seen in about this many duels before half of what they say of it is believed. */
const DOUBT = 1500;
const PASSES = 12;
/** A plain part is expected to matter more than a rare pairing, and a larger amount is doubted less. */
const BROAD = 3;
/** The margin that ten points are taken to be worth, until duels say otherwise. */
const FAIR_WORTH = 0.04;
/** An effect drawn by chance seldom earns all of its price, so an untried one is doubted by this share. */
const IDLE_SHARE = 0.25;

interface Column {
  weight: number;
  squares: number;
  readonly rows: number[];
  readonly amounts: number[];
}

/** Ridge regression of a duel's margin on the parts, by coordinate descent. */
export class Credit {
  readonly #columns = new Map<string, Column>();
  readonly #errors: number[] = [];

  record(seen: readonly CardRules[], starter: number, margin: number): void {
    const amounts = new Map<string, number>([[`starter ${starter}`, 10 * BROAD]]);
    for (const [name, amount] of [...seen.flatMap(partsOf), ...mixOf(seen)]) {
      amounts.set(name, (amounts.get(name) ?? 0) + amount);
    }
    for (const [name, amount] of amounts) {
      const column = this.#columns.get(name) ?? { weight: 0, squares: 0, rows: [], amounts: [] };
      this.#columns.set(name, column);
      column.squares += amount ** 2;
      column.rows.push(this.#errors.length);
      column.amounts.push(amount);
    }
    this.#errors.push(margin - this.#weigh([...amounts]) - sum(seen.map(fairWorth)));
  }

  learn(): void {
    const errors = this.#errors;
    for (let pass = 0; pass < PASSES; pass++) {
      for (const column of this.#columns.values()) {
        const { rows, amounts, squares, weight } = column;
        const pull = rows.reduce((total, row, at) => total + (errors[row] as number) * (amounts[at] as number), 0);
        const step = (pull - DOUBT * weight) / (squares + DOUBT);
        column.weight += step;
        rows.forEach((row, at) => {
          errors[row] = (errors[row] as number) - step * (amounts[at] as number);
        });
      }
    }
  }

  /** The margin that these cards are expected to win by, apart from a constant. */
  expect(cards: readonly CardRules[]): number {
    return this.#weigh([...cards.flatMap(partsOf), ...mixOf(cards)]) + sum(cards.map(fairWorth));
  }

  #weigh(parts: readonly Part[]): number {
    return sum(parts.map(([name, amount]) => amount * (this.#columns.get(name)?.weight ?? 0)));
  }
}

function fairWorth(card: CardRules): number {
  const effects = sum(abilitiesOf(card).effects.map((effect) => effectPrice(effect, card)));
  return (FAIR_WORTH * (priceOf(card) - IDLE_SHARE * effects - budgetOf(card))) / 10;
}

const known = new WeakMap<CardRules, Part[]>();

function partsOf(card: CardRules): Part[] {
  const parts = known.get(card) ?? [...bodyParts(card), ...effectParts(card)];
  known.set(card, parts);
  return parts;
}

function bodyParts(card: CardRules): Part[] {
  const { type, cost, power, health } = card;
  const keywords = keywordsOf(abilitiesOf(card));
  return [
    [identityOf({ ...card, traits: [] }), 0.7],
    [`cost ${cost.length}`, BROAD],
    [`${type} for ${cost.length}`, 1],
    [`${power}/${health} for ${cost.length}`, 1],
    [hostOf(card), BROAD],
    ['power over health', power - health],
    ['lopsided', Math.abs(power - health)],
    ...keywords.flatMap((keyword): Part[] => [
      [keyword.id, 1 + keywordPrice(keyword, power) / 10],
      [`${keyword.id} with power over health`, (power - health) / 2],
    ]),
  ];
}

function effectParts(card: CardRules): Part[] {
  return abilitiesOf(card).effects.flatMap((effect) => {
    const { moment, proviso, action, target, keyword } = effect;
    const names = [
      ...[action.id, `when ${moment.id}`, `if ${proviso?.id}`, `at ${target.id} helps ${action.helps}`],
      ...[`${action.id} when ${moment.id}`, `${action.id} ${keyword?.id} at ${target.id}`],
      `${hostOf(card)} when ${moment.id}`,
    ];
    return names.map((name): Part => [name, 0.3 + effectPrice(effect, card) / 20]);
  });
}

/** What is true of cards only together: too many of one sort, and colours that get in each other's way. */
function mixOf(cards: readonly CardRules[]): Part[] {
  const count = (holds: (card: CardRules) => boolean): number => cards.filter(holds).length;
  const crystals = cards.flatMap(({ cost }) => cost);
  const coloured = crystals.filter((crystal) => crystal !== PRISM).length;
  const second =
    coloured - Math.max(...crystalsOf(crystals).map((one) => crystals.filter((each) => each === one).length));
  return [
    ...[1, 2, 3, 4, 5].map((most): Part => {
      const cheap = count(({ cost }) => cost.length <= most);
      return [`crowd up to ${most}`, (cheap - 3 * most) ** 2 / 5];
    }),
    ['crowd of others', count(({ type }) => type !== 'fiend') ** 2 / 5],
    ['second colour', Math.max(0, second)],
    ['two colours', second > 0 ? BROAD : 0],
    ['Prism among colours', coloured > 0 ? count(({ crystal }) => crystal === PRISM) : 0],
  ];
}
