import assert from 'node:assert/strict';
import { type DataTable, Given, Then, When } from '@cucumber/cucumber';
import { CRYSTAL_NAMES, type Crystal } from '../../src/games/crystecks/rules/cards/crystals.ts';
import { cardText } from '../../src/games/crystecks/web/card-text.ts';
import { card, type Seated, Table } from '../../test/games/crystecks/positions.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';

/** A scenario gives a card's printed text, and the card is the one of these that prints it. */
const ABILITIES = [
  ...['surging', 'drifting', 'anyDies damage opponent', 'healing heal', 'heal 4', 'damage enemyFiend 3'],
  ...['damage enemyFiends', 'strengthen 3', 'dismiss ownFiend', 'standing grow itself 2'],
];

let cards: Map<string, string>;
let seated: Record<string, Seated>;
let started: Table | undefined;

const namesIn = (text: string): string[] => (text === 'nothing' ? [] : text.split(/, | and | or /));
const cardsIn = (text: string): string[] => namesIn(text).map((name) => cards.get(name));
const seatOf = (name: string): number => (name === 'Ana' ? 1 : 2);
const crystalOf = (name: string) => (CRYSTAL_NAMES as readonly string[]).indexOf(name.toLowerCase()) as Crystal;

function table(): Table {
  started ??= new Table(seated.Ana, seated.Boris);
  return started;
}

function askedOf(name: string): Table {
  assert.equal(table().duel.question?.seat, seatOf(name));
  return table();
}

function printed(written: string): string {
  const { keywords, effects } = cardText(card(written), TRANSLATORS.en);
  return [...keywords.map(({ name }) => name), ...effects].join(' ');
}

Given('these cards:', (rows: DataTable) => {
  cards = new Map();
  for (const [name, cost, form, text] of rows.raw()) {
    const plain = `${name} ${cost} ${form === 'charm' ? 'fiend' : form}`;
    const written = [plain, ...ABILITIES.map((words) => `${plain}: ${words}`)].find((each) => printed(each) === text);
    assert.ok(written, `No card says "${text}"`);
    cards.set(name, written);
  }
  seated = { Ana: { energy: '' }, Boris: {} };
  started = undefined;
});

const seat = (name: string, change: Seated): void => void Object.assign(seated[name], change);

Given(/^(Ana|Boris) holds ((?:[A-Z][a-z]+(?:, | and )?)+)$/, (name, list) => seat(name, { hand: cardsIn(list) }));
Given(/^(\w+) has (.+) on the battlefield$/, (name, list) => seat(name, { play: cardsIn(list) }));
Given(/^(\w+) has the energy (\w+)$/, (name, energy) => seat(name, { energy }));
Given('{word} starts at {int} health', (name, health) => seat(name, { health }));
Given(/^(\w+) has switched auto-pass off$/, (name) => seat(name, { autoPass: false }));
Given(/^(\w+) has no cards left in the deck$/, (name) => seat(name, { deck: [] }));

When(/^(\w+) attunes (\w+) to (\w+)$/, (name, held, crystal) => void askedOf(name).attune(held, crystalOf(crystal)));
When(/^(\w+) casts (\w+)$/, (name, held) => void askedOf(name).cast(held));
When(/^(\w+) begins to cast (\w+), and cancels$/, (name, held) => void askedOf(name).cast(held).move({ do: 'cancel' }));
When(/^(\w+) attacks with (.+)$/, (name, list) => void askedOf(name).attack(...namesIn(list)));
When(/^(\w+) blocks (\w+) with (.+)$/, (name, attacker, list) => {
  askedOf(name).block(...namesIn(list).map((blocker): [string, string] => [blocker, attacker]));
});
When(/^(\w+) lets the window pass$/, (name) => void askedOf(name).pass());
When(/^(\w+) ends the turn$/, (name) => void askedOf(name).end());

Then(/^(\w+) may attune (\w+) to (.+)$/, (name, held, list) => {
  const offers = askedOf(name).offers.filter((move) => move.do === 'attune' && move.card === table().held(held));
  assert.deepEqual(
    offers.map(({ crystal }) => crystal),
    namesIn(list).map(crystalOf),
  );
});
Then(/^(\w+) (can|cannot) cast (\w+)$/, (name, can, held) => {
  assert.equal(
    askedOf(name).refusal({ do: 'cast', card: table().held(held) }),
    can === 'can' ? undefined : 'no-energy',
  );
});
Then(/^(\w+) cannot attack with (\w+)$/, (name, fiend) => {
  assert.equal(askedOf(name).refusal({ do: 'attack', fiend: table().id(fiend) }), 'not-offered');
});
Then(/^(\w+) has (.+) in play$/, (name, list) => assert.deepEqual(table().names(seatOf(name), 'play'), namesIn(list)));
Then('{word} is at {int} health', (name, health) => assert.equal(table().side(seatOf(name)).health, health));
Then(/^(\w+) is asked whether to answer$/, (name) => assert.equal(table().asked, `${seatOf(name)} window`));
Then(/^(\w+) has won the duel$/, (name) => assert.equal(table().duel.ending?.winner, seatOf(name)));
