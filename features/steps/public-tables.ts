import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import type { LoraWorld } from '../support/world.ts';

Given('{player} opens a public table', function (this: LoraWorld, name: string) {
  this.isPublic = true;
  this.seat([name]);
});

When('{player} takes a seat at the listed table', async function (this: LoraWorld, name: string) {
  const [listed = assert.fail('No table is listed')] = this.table.services.publicTables.waiting;
  assert.ok((await this.table.joinByCode(name, listed.code)).ok);
});

When("{player} closes the public table's page", function (this: LoraWorld, name: string) {
  this.table.disconnect(name);
});

When("{player} opens the public table's page again", function (this: LoraWorld, name: string) {
  this.table.connect(name);
});

Then('no public table is listed', function (this: LoraWorld) {
  assert.deepEqual(this.table.services.publicTables.waiting, []);
});

Then(
  'the public list shows one table, with {} and {int} free seats',
  function (this: LoraWorld, names: string, free: number) {
    const listed = this.table.services.publicTables.waiting.map(({ match }) => match.seats.map((seat) => seat?.name));
    assert.deepEqual(listed, [[...names.split(', '), ...Array(free).fill(undefined)]]);
  },
);
