import type { Random } from '../../../core/random.ts';
import type { CardIndex, CardSet } from './bits.ts';
import type { Knowledge } from './knowledge.ts';
import { Model, PASS, type Policy } from './model.ts';
import type { Network } from './network.ts';
import { Styles, stylesIn } from './styles.ts';

/** The more cards have been seen, the fewer deals explain them, so the more are tried for each world wanted. */
const TRIED = { perTurn: 0.75, most: 12 };
const RESOLUTION = 2 ** 30;

/** The present moment in one way that the cards could lie, and how everyone would play on from it. */
export interface World {
  readonly model: Model;
  readonly weight: number;
  readonly policy: Policy;
}

interface Weighed {
  readonly hands: readonly CardSet[];
  weight: number;
}

/** A card that another player played, and the table as it was just before. */
interface Sighting {
  readonly table: Model;
  readonly card: CardIndex;
}

/** Weighs the deals that fit a position by how well they explain the others' choices. */
export class Inference {
  /** Cards looked at so far. */
  effort = 0;
  readonly #knowledge: Knowledge;
  readonly #network: Network;
  readonly #now: Model;
  readonly #styles: readonly Styles[];
  readonly #sightings: readonly Sighting[][] = [[], [], [], []];
  /** A player's choices depend on their own hand alone, so each hand is read once, however many deals it is in. */
  readonly #read = [0, 1, 2, 3].map(() => new Map<CardSet, Styles>());

  constructor(knowledge: Knowledge, network: Network, random: Random) {
    this.#knowledge = knowledge;
    this.#network = network;
    this.#styles = stylesIn(knowledge.position);
    this.#now = new Model(knowledge.terms).deal(knowledge.sample(random), knowledge.leader);
    for (const card of knowledge.history) {
      if (card !== PASS)
        this.#sightings[this.#now.turn]?.push({ table: new Model(knowledge.terms).copy(this.#now), card });
      this.#now.play(card);
    }
  }

  /** Whether so few deals fit that `worlds` goes through them all. */
  isExact(draws: number): boolean {
    return this.#knowledge.count <= draws * this.#triedEach;
  }

  /** At most `draws` of them. The weights of one call can be added to another's. */
  worlds(draws: number, random: Random): World[] {
    const knowledge = this.#knowledge;
    const isExact = this.isExact(draws);
    const tries = Math.round(draws * this.#triedEach);
    const tried = isExact ? knowledge.every() : Array.from({ length: tries }, () => knowledge.sample(random));
    let deals = tried.map((hands): Weighed => ({ hands, weight: 1 }));
    this.effort += deals.length;
    // Thinning after each player spares reading the others in deals that the first has made unlikely.
    for (const [nth, most] of (isExact ? [tries, tries, draws] : [0.75 * tries, tries / 3, draws]).entries()) {
      const player = knowledge.other(nth);
      for (const deal of deals) deal.weight *= this.#stylesWith(player, deal.hands).total;
      deals = thinned(deals, Math.max(most, draws), random);
    }
    return deals.map((deal) => this.#worldOf(deal, random));
  }

  get #triedEach(): number {
    return Math.min(1 + TRIED.perTurn * this.#knowledge.history.length, TRIED.most);
  }

  #stylesWith(player: number, hands: readonly CardSet[]): Styles {
    const hand = hands[player] as CardSet;
    const known = this.#read[player]?.get(hand);
    if (known) return known;
    const styles = new Styles(this.#styles[player]);
    for (const { table, card } of this.#sightings[player] as Sighting[]) {
      table.hands[player] = hand & table.held;
      styles.see(table, card, this.#network);
      this.effort++;
    }
    this.#read[player]?.set(hand, styles);
    return styles;
  }

  #worldOf({ hands, weight }: Weighed, random: Random): World {
    const model = new Model(this.#now.terms).copy(this.#now);
    const policies = hands.map((hand, player) => {
      model.hands[player] = hand & model.held;
      if (player === this.#knowledge.me) return this.#network.amongDistinct;
      return this.#stylesWith(player, hands).draw(this.#network, random);
    });
    return { model, weight, policy: (now, legal) => (policies[now.turn] as Policy)(now, legal) };
  }
}

/** Heavy deals all stay. The light ones are drawn by their weights, and each that stays stands for those that go. */
function thinned(deals: Weighed[], most: number, random: Random): Weighed[] {
  if (deals.length <= most) return deals;
  const least = deals.reduce((sum, { weight }) => sum + weight, 0) / most;
  let owed = (random(RESOLUTION) / RESOLUTION) * least;
  return deals.filter((deal) => {
    if (deal.weight >= least) return true;
    owed += deal.weight;
    if (owed < least) return false;
    owed -= least;
    deal.weight = least;
    return true;
  });
}
