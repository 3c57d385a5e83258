import type { Random } from '../../../core/random.ts';
import { readRecord } from '../rules/deal.ts';
import { anyOf, type CardIndex, highest, lowest, setOf, size } from './bits.ts';
import { indexOfAction, type Position } from './knowledge.ts';
import { distinct, Model, PASS, type Policy, Terms } from './model.ts';
import type { Network } from './network.ts';
import { byThumb } from './thumb.ts';
import { networkFor } from './trained.ts';

/** How likely a stranger is to play in each style. */
const STRANGER = { thumb: 0.36, eye: 0.25, search: 0.24, whim: 0.15 };
/** However plain a player's style has been, this much belief is kept for a change. */
const OPEN_MIND = 0.02;
/** The practised eye's chances are flattened by this. */
const DOUBT = 2.2;
/** How often someone plays any card at all. A search slips only among cards that differ. */
const SLIPS = { person: 0.12, search: 0.02 };
/** How often a search keeps to the card that it saw first, whatever the others' chances. */
const FIRST_SIGHT = 0.2;
const HIGHER_OF_EQUALS = 0.002;
const RESOLUTION = 2 ** 30;

/**
 * The odds that a player goes by rules of thumb, by a practised eye, by a search like the expert's, or at whim.
 * Each card that they play multiplies each style's odds by the chance of that card in that style.
 */
export class Styles {
  thumb: number;
  eye: number;
  search: number;
  whim: number;

  constructor({ thumb, eye, search, whim } = STRANGER) {
    this.thumb = thumb;
    this.eye = eye;
    this.search = search;
    this.whim = whim;
  }

  get total(): number {
    return this.thumb + this.eye + this.search + this.whim;
  }

  /** The player on turn plays this card. */
  see(model: Model, card: CardIndex, network: Network): void {
    const legal = model.legal();
    const choices = size(legal);
    if (choices < 2 || model.settled) return;
    const options = distinct(model, legal);
    const upToCard = ~(-2 << card);
    const option = highest(options & upToCard);
    const equals = size(legal & (-1 << option) & (options & ~upToCard ? ~(-1 << lowest(options & ~upToCard)) : -1));
    let chance = 1;
    let firstSight = 1;
    if (options & (options - 1)) {
      firstSight = Number(network.policy(model, options) === option);
      network.toChances(size(options), DOUBT);
      chance = network.scores[size(options & upToCard) - 1] as number;
    }
    const searched = FIRST_SIGHT * firstSight + (1 - FIRST_SIGHT) * chance;
    this.thumb *= withSlips(Number(byThumb(model, legal) === card), SLIPS.person, choices);
    this.eye *= withSlips(chance / equals, SLIPS.person, choices);
    this.search *= card === option ? withSlips(searched, SLIPS.search, size(options)) : HIGHER_OF_EQUALS;
    this.whim /= choices;
  }

  /** One of the styles, by its odds, as a way to play on. */
  draw(network: Network, random: Random): Policy {
    const drawn = (random(RESOLUTION) / RESOLUTION) * this.total;
    if (drawn < this.thumb) return byThumb;
    return drawn < this.thumb + this.whim ? byWhim(random(RESOLUTION)) : network.amongDistinct;
  }
}

/** What each player's cards in the earlier deals say of them. */
export function stylesIn({ earlier = [], rules }: Position): Styles[] {
  const shown = [0, 1, 2, 3].map(() => new Styles());
  for (const { contract, leader, record } of earlier) {
    const { hands, actions } = readRecord(record);
    const model = new Model(new Terms(contract, rules)).deal(hands.map(setOf), leader - 1);
    for (const card of actions.map(indexOfAction)) {
      if (card !== PASS) shown[model.turn]?.see(model, card, networkFor(contract));
      model.play(card);
    }
  }
  return shown.map((styles) => {
    const belief = (style: keyof typeof STRANGER): number =>
      ((1 - OPEN_MIND) * styles[style]) / styles.total + OPEN_MIND * STRANGER[style];
    return new Styles({ thumb: belief('thumb'), eye: belief('eye'), search: belief('search'), whim: belief('whim') });
  });
}

function withSlips(chance: number, slips: number, choices: number): number {
  return (1 - slips) * chance + slips / choices;
}

/** Any card, but the same one for the same choice, so that luck cannot favour one of the cards being compared. */
function byWhim(whim: number): Policy {
  return (_, legal) => anyOf(legal, (below) => (Math.imul(legal ^ (legal >>> 15) ^ whim, 0x9e3779b1) >>> 16) % below);
}
