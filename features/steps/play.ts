import assert from 'node:assert/strict';
import { type DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import type { Hands } from '../../src/games/lora/rules/deal.ts';
import { type Card, DECK } from '../../src/games/lora/rules/deck.ts';
import { bySeat, seatAfter } from '../../src/games/lora/rules/seats.ts';
import type { LoraMove } from '../../src/games/lora/rules/state.ts';
import { nameAt, PLAYERS, readCard, readCards, seatOf } from '../support/words.ts';
import type { LoraWorld } from '../support/world.ts';

type Row = Readonly<Record<string, string>>;

/** Ana takes three tricks, Boris none, Ceca four and Dule one. */
const THREE_TRICKS_TO_ANA: readonly Row[] = [
  'A♠ 7♠ 8♠ 9♠ Ana',
  'A♥ 7♥ 8♥ 9♥ Ana',
  'A♣ 7♣ 8♣ 9♣ Ana',
  '7♦ 8♦ A♦ 9♦ Ceca',
  '10♠ J♠ K♠ Q♠ Ceca',
  '10♥ J♥ K♥ Q♥ Ceca',
  '10♣ J♣ K♣ Q♣ Ceca',
  '10♦ J♦ Q♦ K♦ Dule',
].map((line) => Object.fromEntries(line.split(' ').map((cell, column) => [PLAYERS[column] ?? 'taken by', cell])));

function moveOf(cell = ''): LoraMove {
  return cell === 'pass' ? { event: 'pass' } : { event: 'play_card', card: readCard(cell) };
}

/** Each player holds their column. If the deal is to end early, cards from the rest of the deck fill the hands. */
function handsFor(tricks: readonly Row[]): Hands {
  const columns = bySeat((seat) => tricks.map((row) => readCard(row[nameAt(seat)] ?? '')));
  const rest = DECK.filter((card) => !columns.flat().includes(card));
  return bySeat((seat) => [...(columns[seat - 1] ?? []), ...rest.splice(0, 8 - tricks.length)]);
}

/** The order of play comes from the rows, so the server refuses a card if it disagrees about who leads. */
function playTricks({ table }: LoraWorld, tricks: readonly Row[]): void {
  let leader = seatOf('Boris');
  for (const row of tricks) {
    for (const name of PLAYERS.map((_, steps) => nameAt(seatAfter(leader, steps)))) table.move(name, moveOf(row[name]));
    assert.equal(nameAt(table.game.lastTrick?.taker), row['taken by']);
    leader = seatOf(row['taken by']);
  }
}

Given('a new game with contract Minimum', function (this: LoraWorld) {
  this.approach('minimum');
  this.deal(handsFor(THREE_TRICKS_TO_ANA));
});

When('player 1 wins three tricks', function (this: LoraWorld) {
  playTricks(this, THREE_TRICKS_TO_ANA);
});

Given('Ana is about to deal {contract}', function (this: LoraWorld, contract: Contract) {
  this.approach(contract);
});

Given('she deals these hands:', function (this: LoraWorld, hands: DataTable) {
  this.deal(bySeat((seat) => readCards(hands.rowsHash()[nameAt(seat)] ?? '')));
});

When('she deals, and the tricks fall like this:', function (this: LoraWorld, tricks: DataTable) {
  this.deal(handsFor(tricks.hashes()));
  playTricks(this, tricks.hashes());
});

When('the turns go round like this:', function (this: LoraWorld, rounds: DataTable) {
  for (const [name, cell] of rounds.hashes().flatMap((round) => Object.entries(round))) {
    if (cell) this.table.move(name, moveOf(cell));
  }
});

When('{player} plays {card}', function (this: LoraWorld, name: string, card: Card) {
  this.table.move(name, { event: 'play_card', card });
});

When('{player} passes', function (this: LoraWorld, name: string) {
  this.table.move(name, { event: 'pass' });
});

When('{player} chooses {contract}', function (this: LoraWorld, name: string, contract: Contract) {
  this.table.move(name, { event: 'choose_contract', contract });
});

When('{player} tries to play {card}', function (this: LoraWorld, name: string, card: Card) {
  this.try(() => this.table.attempt(name, { event: 'play_card', card }));
});

When('{player} tries to pass', function (this: LoraWorld, name: string) {
  this.try(() => this.table.attempt(name, { event: 'pass' }));
});

When('{player} tries to choose {contract}', function (this: LoraWorld, name: string, contract: Contract) {
  this.try(() => this.table.attempt(name, { event: 'choose_contract', contract }));
});

Then('{player} is to move', function (this: LoraWorld, name: string) {
  assert.equal(nameAt(this.table.game.turn), name);
});

Then('{player} holds {cards}', function (this: LoraWorld, name: string, cards: Card[]) {
  assert.deepEqual(this.table.viewOf(name).hand.cards.toSorted(), cards.sort());
});

Then('{player} may play only {cards}', function (this: LoraWorld, name: string, cards: Card[]) {
  assert.deepEqual(this.table.viewOf(name).hand.legal.toSorted(), cards.sort());
});

Then('{player} must pass', function (this: LoraWorld, name: string) {
  const { legal, mustPass } = this.table.viewOf(name).hand;
  assert.deepEqual({ legal, mustPass }, { legal: [], mustPass: true });
});

Then('{player} has {int} contracts to choose from', function (this: LoraWorld, name: string, count: number) {
  assert.equal(this.table.viewOf(name).hand.choices.length, count);
});

Then('each player holds eight cards of the 32', function (this: LoraWorld) {
  const hands = PLAYERS.map((name) => this.table.viewOf(name).hand.cards);
  assert.deepEqual(
    hands.map(({ length }) => length),
    [8, 8, 8, 8],
  );
  assert.equal(new Set(hands.flat()).size, 32);
});

Then('everyone sees {cards} in the trick', function (this: LoraWorld, cards: Card[]) {
  assert.deepEqual(
    this.table.game.deal.trick.map(({ card }) => card),
    cards,
  );
});

Then('everyone sees that {player} has taken the trick', function (this: LoraWorld, name: string) {
  const { lastTrick, deal } = this.table.game;
  assert.equal(nameAt(lastTrick?.taker), name);
  assert.equal(deal.piles[seatOf(name) - 1]?.tricks, 1);
});

Then('everyone sees that {player} has passed', function (this: LoraWorld, name: string) {
  assert.deepEqual(this.table.game.deal.turns.at(-1), { seat: seatOf(name), action: 'pass' });
});

Then('everyone sees the row {cards}', function (this: LoraWorld, cards: Card[]) {
  const rows = Object.values(this.table.game.deal.layout.rows);
  assert.deepEqual(
    rows.find(([first]) => first === cards[0]),
    cards,
  );
});
