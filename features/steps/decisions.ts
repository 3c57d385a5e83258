import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import type { Fields } from '../../src/core/game.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';
import { nameAt, PLAYERS, seatOf } from '../support/words.ts';
import type { LoraWorld } from '../support/world.ts';

const MOTIONS = {
  pause: 'pause',
  resume: 'resume',
  'end the game': 'end',
  'take back the card': 'take-back',
  'go back to the lobby': 'lobby',
};

/** Each of them sends the frame. What the last is told can be looked at afterwards. */
function step(words: string, frameOf: (...values: never[]) => Fields): void {
  const sendAll = (world: LoraWorld, names: string[], frame: Fields): void => {
    for (const name of names) world.try(() => world.table.send(name, frame));
  };
  // Cucumber counts a step's parameters.
  if (frameOf.length === 0)
    When(`{players} ${words}`, function (this: LoraWorld, names: string[]) {
      sendAll(this, names, frameOf());
    });
  else
    When(`{players} ${words}`, function (this: LoraWorld, names: string[], value: never) {
      sendAll(this, names, frameOf(value));
    });
}

for (const [words, motion] of Object.entries(MOTIONS)) step(`move(s) to ${words}`, () => ({ event: 'motion', motion }));
step('object(s)', () => ({ event: 'object' }));
step('withdraw(s) the motion', () => ({ event: 'object' }));
step('hold(s) the countdown', () => ({ event: 'stop_countdown' }));
step('touch(es) the page', () => ({ event: 'here' }));
step('press(es) Ready', () => ({ event: 'ready' }));
step('set(s) a clock of {int} seconds', (clock: number) => ({ event: 'set_options', clock }));
step('tick(s) the house rule {string}', (name: string) => ({
  event: 'set_options',
  [name.toLowerCase().replace(' ', '-')]: 'on',
}));
step('vote(s) to open the seat of {player}', (name: string) => ({ event: 'vote', seat: seatOf(name), choice: 'open' }));
step('vote(s) to end the game without {player}', (name: string) => ({
  event: 'vote',
  seat: seatOf(name),
  choice: 'end',
}));
step('confirm(s) the claim to the seat of {player}', (name: string) => ({
  event: 'motion',
  motion: 'claim',
  seat: seatOf(name),
}));
step('remove(s) {player}', (name: string) => ({ event: 'free_seat', seat: seatOf(name), remove: true }));
step('tries to free the seat of {player}', (name: string) => ({ event: 'free_seat', seat: seatOf(name) }));

Given('all four close their browsers', function (this: LoraWorld) {
  for (const name of PLAYERS) this.table.disconnect(name);
});

When('{player} asks for the seat of {player}', function (this: LoraWorld, name: string, owner: string) {
  this.try(() => this.table.server.claim(hashOf(name), seatOf(owner)));
  this.table.connect(name);
});

When('{player} picks the seat of {player}', function (this: LoraWorld, name: string, owner: string) {
  assert.ok(this.table.server.sit(hashOf(name), owner, [], seatOf(owner)).ok);
  this.table.connect(name);
});

When('{player} uses the private link of {player}', async function (this: LoraWorld, name: string, owner: string) {
  const { keys } = this.table.services;
  assert.ok((await keys.redeem(await keys.issue(hashOf(owner)), hashOf(name))).ok);
  this.table.connect(name);
});

Then('the home page of {player} lists {int} game(s)', async function (this: LoraWorld, name: string, count: number) {
  const { games } = await this.table.services.players.summaryOf(hashOf(name));
  assert.equal(games.filter(({ lost }) => !lost).length, count);
});

Then(/^the game is (paused|running|over|in its lobby)$/, function (this: LoraWorld, state: string) {
  const { phase, pausedAt } = this.table.room;
  assert.equal({ lobby: 'in its lobby', playing: pausedAt ? 'paused' : 'running', finished: 'over' }[phase], state);
});

Then('no motion is open', function (this: LoraWorld) {
  assert.deepEqual(this.table.room.motions, []);
});

Then('the scores of the deal are still on show', function (this: LoraWorld) {
  assert.equal(this.table.game.stage, 'summary');
});

Then('everyone is told that the clock moved for {player}', function (this: LoraWorld, name: string) {
  assert.deepEqual(this.table.room.late.map(nameAt), [name]);
});

Then('{player} has no seat', function (this: LoraWorld, name: string) {
  assert.equal(this.table.sceneOf(name).me, undefined);
});

Then('{player} has no seat, and reads {string}', function (this: LoraWorld, name: string, words: string) {
  const { why, name: seatName } = this.table.sceneOf(name).exit ?? assert.fail(`${name} is told nothing`);
  const told = TRANSLATORS.en(`exit.${why}`, { name: seatName });
  assert.ok(told.includes(words), `The message was: ${told}`);
});
