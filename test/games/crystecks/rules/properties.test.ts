import { expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { MAGENTA } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import type { Deck } from '../../../../src/games/crystecks/rules/cards/deck.ts';
import { ACTIONS } from '../../../../src/games/crystecks/rules/cats/actions.ts';
import { abilitiesOf } from '../../../../src/games/crystecks/rules/cats/codes.ts';
import type { Duel } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { Table } from '../positions.ts';
import { randomDeck } from '../random-cards.ts';

const MOST_MOVES = 3000;
/** Both decks are gone by then. */
const LAST_TURN = 52;
const BORROWING = rulesFrom('rare 1M spell: borrow');

/** Chance seldom makes a card that borrows, since it must be rare, Magenta and aimed at the enemy. */
function withBorrowing(deck: Deck): Deck {
  const place = deck.lines.findIndex(({ card }) => card.crystal === MAGENTA && card.type === 'spell');
  const line = deck.lines[place];
  return line ? { ...deck, lines: deck.lines.with(place, { ...line, card: { ...line.card, ...BORROWING } }) } : deck;
}

/** Every state of a duel between random decks. The players seldom end a turn while they could do more. */
function duelOf(seed: number): Duel[] {
  const random = seeded(seed);
  const loadouts = [withBorrowing(randomDeck(random)), randomDeck(random)];
  const states = [
    crystecks.start({ seatCount: 2, options: crystecks.parseOptions({}), rematches: 0, loadouts }, random),
  ];
  for (let duel = states[0]; !duel.ending && states.length < MOST_MOVES; states.push(duel)) {
    const seat = crystecks.prompt(duel, 1) ? 1 : 2;
    const { moves } = crystecks.view(duel, seat).own;
    const casts = moves.filter((move) => move.do === 'cast');
    const among = casts.length > 0 && random(2) ? casts : moves;
    const played = crystecks.play(duel, seat, among[random(among.length)], random);
    if (!played.ok) throw new Error(`Seed ${seed}: an offered move was refused: ${played.refusal}`);
    duel = played.value;
  }
  return states;
}

const DUELS = Array.from({ length: 120 }, (_, seed) => duelOf(seed));
const serialOf = ({ log }: Duel) => log.at(-1)?.serial ?? 0;
const linesOf = (states: Duel[]) =>
  states.slice(1).flatMap(({ log }, index) => log.filter(({ serial }) => serial > serialOf(states[index])));

it('the random cards use every action', () => {
  const cast = DUELS.flatMap(linesOf).flatMap((line) => (line.what === 'cast' ? [line.object.card] : []));
  const used = new Set(cast.flatMap((card) => abilitiesOf(card).effects.map(({ action }) => action.id)));
  expect([...used].sort()).toEqual(Object.keys(ACTIONS).sort());
});

it('every duel ends', () => {
  expect(DUELS.map((states) => states.at(-1)).filter(({ ending, turn }) => !ending || turn > LAST_TURN)).toEqual([]);
});

it('every card is in exactly one place', () => {
  const census = ({ sides, pieces, waiting }: Duel) =>
    [
      ...sides.flatMap(({ deck, hand, attuned, fallen }) => [...deck, ...hand, ...attuned, ...fallen]),
      ...[...pieces, ...waiting].map(({ copy }) => copy).filter(({ made }) => !made),
    ]
      .map(({ id }) => id)
      .sort()
      .join();
  for (const states of DUELS) expect(new Set(states.map(census))).toEqual(new Set([census(states[0])]));
});

it('health, energy and fiends stay within their bounds', () => {
  const isSound = ({ sides, pieces }: Duel) =>
    sides.every(({ health, shield, energy }) => health <= 30 && shield >= 0 && energy.every((count) => count >= 0)) &&
    pieces.every(({ copy, damage, health, power }) => copy.card.type === 'charm' || (damage < health && power >= 0)) &&
    pieces.every(({ bearer }) => bearer <= 2 || pieces.some(({ id }) => id === bearer));
  expect(DUELS.flat().filter((duel) => !isSound(duel))).toEqual([]);
});

it('no effect fires a fourth time before its owner’s upkeep, though some would', () => {
  let most = 0;
  for (const states of DUELS) {
    const copies = new Map(states.flatMap(({ pieces }) => pieces.map(({ id, copy }) => [id, copy])));
    const counts = [new Map(), new Map()];
    for (const line of linesOf(states)) {
      if (line.what === 'turn') counts[line.subject.id - 1].clear();
      const copy = line.what === 'triggered' && copies.get(line.subject.id);
      if (!copy) continue;
      const [count, key] = [counts[copy.owner - 1], `${copy.id}.${line.effect}`];
      count.set(key, (count.get(key) ?? 0) + 1);
      most = Math.max(most, count.get(key));
    }
  }
  expect(most).toBe(3);
  expect(DUELS.flatMap(linesOf).some(({ what }) => what === 'capped')).toBe(true);
});

it('no move does more than a bounded number of things', () => {
  const work = DUELS.flatMap((states) =>
    states.slice(1).map((duel, index) => serialOf(duel) - serialOf(states[index])),
  );
  expect(work.reduce((most, each) => Math.max(most, each))).toBeLessThan(300);
});

it('a battlefield full of cards that set each other off comes to rest', () => {
  const engine = 'Engine 0/9: healing make, allyArrives heal, allyArrives shield allies';
  const table = new Table({ hand: ['Balm spell: heal', 'Held 9R 1/1'], play: Array(7).fill(engine), health: 1 });
  expect([table.cast('Balm').asked, table.duel.fired.length]).toEqual(['1 play', 1 + 7 * 3 * 3]);
});
