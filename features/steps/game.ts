import assert from 'node:assert/strict';
import { type DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import { DECK, SUITS, suitOf } from '../../src/games/lora/rules/deck.ts';
import { bySeat } from '../../src/games/lora/rules/seats.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { playUntil } from '../../test/support/autoplay.ts';
import { CONTRACT_NAMES, nameAt, PLAYERS, readPoints } from '../support/words.ts';
import type { LoraWorld } from '../support/world.ts';

function scoreChanges({ table, totalsBefore }: LoraWorld): number[] {
  return table.game.totals.map((total, index) => total - (totalsBefore[index] as number));
}

Given('each player is dealt one whole suit, unless other cards are shown', function (this: LoraWorld) {
  this.usualHands = bySeat((seat) => DECK.filter((card) => suitOf(card) === SUITS[seat - 1]));
});

When('they play on until deal {int} is dealt', function (this: LoraWorld, deal: number) {
  playUntil(this.table.server, ({ number }) => number === deal);
});

When('they play out the deal', function (this: LoraWorld) {
  playUntil(this.table.server, ({ stage }) => stage === 'summary');
});

When('they play to the end', function (this: LoraWorld) {
  playUntil(this.table.server, ({ stage }) => stage === 'finished');
});

When('all four ask for a rematch', function (this: LoraWorld) {
  for (const name of PLAYERS) assert.ok(this.table.server.receive(hashOf(name), { type: 'rematch' }).ok);
});

Then('player 1’s score increases by three points', function (this: LoraWorld) {
  assert.equal(scoreChanges(this)[0], 3);
});

Then('the deal scores {scores}', function (this: LoraWorld, points: number[]) {
  assert.equal(this.table.game.stage, 'summary', 'The deal is not over');
  assert.deepEqual(scoreChanges(this), points);
});

Then('the totals are {scores}', function (this: LoraWorld, totals: number[]) {
  assert.deepEqual(this.table.game.totals, totals);
});

Then('the deal is over, with {int} cards left in each hand', function (this: LoraWorld, count: number) {
  assert.equal(this.table.game.stage, 'summary');
  assert.deepEqual(this.table.game.deal.handSizes, [count, count, count, count]);
});

Then(
  'it is deal {int} of {int}, dealt by {player}',
  function (this: LoraWorld, number: number, deals: number, dealer: string) {
    const { game } = this.table;
    assert.deepEqual(
      [game.stage, game.number, game.sheet.length, nameAt(game.deal.dealer)],
      ['playing', number, deals, dealer],
    );
  },
);

Then('the contract is {contract}', function (this: LoraWorld, contract: Contract) {
  assert.equal(this.table.game.deal.contract, contract);
});

Then('the score sheet lists:', function (this: LoraWorld, rows: DataTable) {
  assert.deepEqual(
    this.table.game.sheet.map(({ contract, dealer }) => [contract, nameAt(dealer)]),
    rows.hashes().map(({ contract = '', dealer }) => [CONTRACT_NAMES[contract], dealer]),
  );
});

Then(
  'the game is over after {int} deals, with these standings:',
  function (this: LoraWorld, deals: number, rows: DataTable) {
    const { room, game } = this.table;
    assert.equal(room.phase, 'finished');
    assert.equal(game.sheet.filter(({ score }) => score).length, deals);
    assert.deepEqual(
      Object.fromEntries((room.outcomes ?? []).map(({ place, score }, index) => [room.names[index], [place, score]])),
      Object.fromEntries(rows.hashes().map(({ player, place, total }) => [player, [Number(place), readPoints(total)]])),
    );
  },
);
