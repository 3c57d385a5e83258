import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { HOUSE_RULES, type HouseRule, type HouseRules } from '../../src/games/lora/rules/house-rules.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { type Refusal, wordRefusal } from '../../src/web/http/refusals.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';
import { PLAYERS } from '../support/words.ts';
import type { LoraWorld } from '../support/world.ts';

function houseRuleNamed(name: string): HouseRule {
  const id = name.toLowerCase().replace(' ', '-');
  return HOUSE_RULES.find((rule) => rule === id) ?? assert.fail(`No house rule is called ${name}`);
}

function tickedAt({ table }: LoraWorld): HouseRule[] {
  return HOUSE_RULES.filter((rule) => (table.room.options as HouseRules)[rule]);
}

Given('the house rule {string}', function (this: LoraWorld, name: string) {
  this.form[houseRuleNamed(name)] = 'on';
});

Given('the option {string} is {string}', function (this: LoraWorld, name: string, value: string) {
  this.form[name] = value;
});

When(
  '{player} tries to set the option {string} to {string}',
  function (this: LoraWorld, player: string, name: string, value: string) {
    this.try(() => this.table.server.receive(hashOf(player), { type: 'options', options: { [name]: value } }));
  },
);

Given('four players have started a game', function (this: LoraWorld) {
  this.seat(PLAYERS);
});

When('{player} creates a game', function (this: LoraWorld, name: string) {
  this.seat([name]);
});

When('{player} joins with the code', function (this: LoraWorld, name: string) {
  this.try(() => this.table.join(name));
});

When('{player} joins with another code', async function (this: LoraWorld, name: string) {
  const joined = await this.table.joinByCode(name, this.table.room.code === 'K7M2QX' ? 'K7M2QY' : 'K7M2QX');
  this.try(() => joined);
});

When('{player} joins under the nickname {string}', function (this: LoraWorld, name: string, nickname: string) {
  this.try(() => this.table.join(name, nickname));
});

When('{player} watches', function (this: LoraWorld, name: string) {
  this.table.connect(name);
});

Then('the game has a code of six characters, with no 0, O, 1, I or L', function (this: LoraWorld) {
  assert.match(this.table.room.code, /^[2-9A-HJKMNP-Z]{6}$/);
});

Then('everyone sees the seats: {}', function (this: LoraWorld, names: string) {
  assert.equal(this.table.room.seats.map((seat) => seat?.name ?? 'empty').join(', '), names);
});

Then('the game has not started', function (this: LoraWorld) {
  assert.equal(this.table.room.phase, 'lobby');
});

Then('everyone sees no house rule', function (this: LoraWorld) {
  assert.deepEqual(tickedAt(this), []);
});

Then('everyone sees the house rule {string} and no other', function (this: LoraWorld, name: string) {
  assert.deepEqual(tickedAt(this), [houseRuleNamed(name)]);
});

Then('{player} sees the table but no hand', function (this: LoraWorld, name: string) {
  assert.deepEqual(this.table.viewOf(name).table, this.table.viewOf('Ana').table);
  assert.deepEqual(this.table.viewOf(name).hand.cards, []);
});

Then('he/she is told {string}, and nothing changes', function (this: LoraWorld, message: string) {
  const { result, before } = this.attempt ?? assert.fail('Nobody has tried anything');
  if (result.ok) assert.fail('It was accepted');
  const told = wordRefusal(result.refusal as Refusal, TRANSLATORS.en, 'lora');
  assert.ok(told.includes(message), `The message was: ${told}`);
  assert.equal(this.table.server.match, before);
});
