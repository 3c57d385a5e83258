import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import type { Advice } from '../../src/core/coach.ts';
import type { LoraMove } from '../../src/games/lora/rules/state.ts';
import type { Command } from '../../src/match/model/commands.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { playWithBotsUntil } from '../../test/support/autoplay.ts';
import { seatOf } from '../support/words.ts';
import { type LoraWorld, passSecond } from '../support/world.ts';

function send({ table }: LoraWorld, name: string, command: Command): void {
  const received = table.server.receive(hashOf(name), command);
  if (!received.ok) assert.fail(`${name} was refused: ${received.refusal}`);
}

function playedByBots({ table }: LoraWorld): string[] {
  return table.room.seats.flatMap((seat) => (seat?.bot ? seat.name : []));
}

Given('{player} is playing against three bots', function (this: LoraWorld, name: string) {
  this.seat([name]);
  for (let bot = 0; bot < 3; bot++) send(this, name, { type: 'bot', level: 'medium' });
});

When('{player} adds a(n) {word} bot', function (this: LoraWorld, name: string, level: string) {
  send(this, name, { type: 'bot', level });
});

When('{player} frees seat {int}', function (this: LoraWorld, name: string, seat: number) {
  send(this, name, { type: 'free', seat });
});

When('{player} votes to let a bot play for {player}', function (this: LoraWorld, name: string, absent: string) {
  send(this, name, { type: 'vote', seat: seatOf(absent), choice: 'bot' });
});

When('{player} asks for a hint', async function (this: LoraWorld, name: string) {
  this.try(() => this.table.server.receive(hashOf(name), { type: 'hint' }));
  await passSecond();
});

When('Ana and the bots play to the end', async function (this: LoraWorld) {
  await playWithBotsUntil(this.table.server, ({ stage }) => stage === 'finished', passSecond);
});

Then('everyone sees a bot playing for {}', function (this: LoraWorld, names: string) {
  assert.equal(playedByBots(this).join(' and '), names);
});

Then('everyone sees no bot', function (this: LoraWorld) {
  assert.deepEqual(playedByBots(this), []);
});

Then('{int} cards have been played', function (this: LoraWorld, count: number) {
  assert.equal(this.table.game.deal.turns.length, count);
});

Then('all {int} deals have been scored', function (this: LoraWorld, count: number) {
  assert.equal(this.table.game.sheet.filter(({ score }) => score).length, count);
});

Then('{player} is shown a card that he/she may play', function (this: LoraWorld, name: string) {
  const hint = (this.table.sceneOf(name).hint as Advice<LoraMove> | undefined)?.move;
  assert.ok(hint?.event === 'play_card' && this.table.viewOf(name).hand.legal.includes(hint.card));
});
