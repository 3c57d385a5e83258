import { seeded } from '../../../src/core/random.ts';
import type { PrintedCard } from '../../../src/games/crystecks/rules/cards/card.ts';
import { CRYSTALS } from '../../../src/games/crystecks/rules/cards/crystals.ts';
import { arrive } from '../../../src/games/crystecks/rules/duel/changes.ts';
import { settle } from '../../../src/games/crystecks/rules/duel/effects.ts';
import { type Duel, sideOf } from '../../../src/games/crystecks/rules/duel/state.ts';
import { advance } from '../../../src/games/crystecks/rules/duel/turn.ts';
import { crystecks } from '../../../src/games/crystecks/rules/game.ts';
import { type Act, moveOf } from '../../../src/games/crystecks/rules/input.ts';
import { rulesFrom } from '../../../src/games/crystecks/rules/sets/notation.ts';
import { VANILLA_SETS } from '../../../src/games/crystecks/rules/sets/vanilla.ts';

export interface Seated {
  hand?: string[];
  /** A charm is on the fiend listed before it, or on the opponent. */
  play?: string[];
  fallen?: string[];
  /** The top card first. Twenty pebbles, if it does not say. */
  deck?: string[];
  /** Letters from PRGBCMY. Nine of Prism for seat 1, and none for seat 2, if it does not say. */
  energy?: string;
  health?: number;
  autoPass?: boolean;
}

/** A vanilla card by its name, or one such as `Bear 2/2: keen` or `Bolt 1R spell: damage 3`. It costs 1 unless told. */
export function card(written: string): PrintedCard {
  const vanilla = VANILLA_SETS.flatMap(({ cards }) => cards).find(({ name }) => name === written);
  if (vanilla) return vanilla;
  const [, name, cost = '1 ', rest] = /^(\S+) ([\dRGBCMY]+ )?(.*)$/.exec(written);
  // In a vanilla set, since a page renames the cards of a set that its player has not accepted.
  return { ...rulesFrom(`common ${cost}${rest}`), name, art: {}, set: VANILLA_SETS[0].id, number: 1 };
}

export function spectrum(letters: string): number[] {
  return CRYSTALS.map((crystal) => [...letters].filter((letter) => letter === 'PRGBCMY'[crystal]).length);
}

/** Seat 1's play phase in turn 3. Nothing in play has just arrived, and both players pass when they have no cantrip. */
export function position(one: Seated = {}, two: Seated = {}): Duel {
  const options = { manner: 'together', guided: false } as const;
  const duel = crystecks.start({ seatCount: 2, options, rematches: 0 }, seeded(1));
  for (const [index, seated] of [one, two].entries()) {
    const owner = index + 1;
    const copies = (cards: string[] = []) => cards.map((each) => ({ id: ++duel.lastId, owner, card: card(each) }));
    const energy = spectrum(seated.energy ?? (owner === 1 ? 'PPPPPPPPP' : ''));
    Object.assign(sideOf(duel, owner), {
      ...{ hand: copies(seated.hand), fallen: copies(seated.fallen), energy, attunement: energy, hasKept: true },
      ...{ health: seated.health ?? 20, autoPass: seated.autoPass ?? true, mayAttune: owner === 1 },
      deck: copies(seated.deck ?? Array(20).fill('Pebble 9 1/1')).reverse(),
    });
    for (const copy of copies(seated.play)) {
      const lastFiend = duel.pieces.findLast((piece) => piece.copy.card.type === 'fiend');
      arrive(duel, copy, { fiend: lastFiend?.id, player: 3 - owner }[copy.card.on]);
    }
  }
  for (const piece of duel.pieces) piece.fresh = false;
  Object.assign(duel, { first: 1, turn: 3, active: 1, phase: 'draw', next: 'play', events: [], log: [] });
  settle(duel);
  advance(duel, seeded(1));
  return duel;
}

/** Plays a position on through the `Game`, naming things by their cards. `one` and `two` are the players. */
export class Table {
  duel: Duel;

  constructor(one: Seated = {}, two: Seated = {}) {
    this.duel = position(one, two);
  }

  get asked() {
    const { question } = this.duel;
    return question && `${question.seat} ${question.kind}`;
  }

  get health() {
    return this.duel.sides.map(({ health }) => health);
  }

  get offers() {
    return crystecks.view(this.duel, this.duel.question.seat).own.moves;
  }

  side(seat: number) {
    return sideOf(this.duel, seat);
  }

  piece(name: string) {
    return this.duel.pieces.find(({ copy }) => copy.card.name === name);
  }

  /** Its power and health as they stand, or undefined if it is not in play. */
  numbers(name: string) {
    const piece = this.piece(name);
    return piece && `${piece.power}/${piece.health - piece.damage}`;
  }

  names(seat: number, place: 'hand' | 'fallen' | 'attuned' | 'play') {
    const inPlay = this.duel.pieces.filter(({ controller }) => controller === seat).map(({ copy }) => copy);
    return (place === 'play' ? inPlay : this.side(seat)[place]).map((copy) => copy.card.name);
  }

  /** The subjects of the log's lines of this kind. */
  logged(what: string) {
    return this.duel.log.filter((line) => line.what === what).map(({ subject }) => subject.card?.name ?? subject.id);
  }

  id(name: string) {
    const lying = [...this.duel.waiting.map(({ copy }) => copy), ...this.duel.sides.flatMap(({ fallen }) => fallen)];
    return { one: 1, two: 2 }[name] ?? (this.piece(name) ?? lying.find((copy) => copy.card.name === name)).id;
  }

  held(name: string) {
    const hands = [this.duel.question.seat, 1, 2].flatMap((seat) => this.side(seat).hand);
    return hands.find((copy) => copy.card.name === name).id;
  }

  refusal(act: Act, seat = this.duel.question.seat) {
    const played = crystecks.play(this.duel, seat, moveOf(act), seeded(1));
    return played.ok ? undefined : played.refusal;
  }

  move(act: Act, seat = this.duel.question.seat) {
    const played = crystecks.play(this.duel, seat, moveOf(act), seeded(1));
    if (!played.ok) throw new Error(`${JSON.stringify(act)} was refused: ${played.refusal}`);
    this.duel = played.value;
    return this;
  }

  attune(name: string, crystal = 0) {
    return this.move({ do: 'attune', card: this.held(name), crystal });
  }

  /** Targets are named only where there is a choice. */
  cast(name: string, ...targets: string[]) {
    this.move({ do: 'cast', card: this.held(name) });
    for (const target of targets) this.aim(target);
    return this;
  }

  aim(name: string) {
    return this.move({ do: 'aim', target: this.id(name), nth: this.offers[0].nth });
  }

  attack(...names: string[]) {
    for (const name of names) this.move({ do: 'attack', fiend: this.id(name) });
    return this.move({ do: 'done' });
  }

  /** Each pair is a blocker and an attacker. */
  block(...pairs: [string, string][]) {
    for (const [blocker, attacker] of pairs) {
      this.move({ do: 'block', fiend: this.id(blocker) });
      if (this.duel.draft.blocker) this.move({ do: 'against', fiend: this.id(attacker) });
    }
    return this.move({ do: 'done' });
  }

  pass() {
    return this.move({ do: 'pass' });
  }

  end() {
    return this.move({ do: 'end' });
  }
}
