import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { After, Given, Then, When } from '@cucumber/cucumber';
import { COUNTDOWN_MS } from '../../src/games/hover-duel/rules/game.ts';
import { winsOf } from '../../src/games/hover-duel/rules/state.ts';
import { KEYS } from '../../src/games/hover-duel/sim/craft.ts';
import { arenaTable, type Cockpit, FACING, startingFrom } from '../../test/games/hover-duel/arena-table.ts';
import { seatOf } from '../support/words.ts';

interface World {
  arena: ReturnType<typeof arenaTable>;
}

/** In small steps, since a faked timer that is set during a step does not fire in it. */
function pass(ms: number): void {
  for (let left = ms; left > 0; left -= 5) mock.timers.tick(5);
}

function cockpitOf({ arena }: World, name: string): Cockpit {
  return seatOf(name) === 1 ? arena.ana : arena.boris;
}

function movedIn({ arena }: World): boolean[] {
  return arena.ana.world.crafts.map(({ x }, index) => x !== FACING[index].x);
}

After(function (this: Partial<World>) {
  this.arena?.server.close();
});

Given(
  'Ana and Boris face each other in a corridor, for the best of {int} duels',
  function (this: World, rounds: number) {
    this.arena = arenaTable({ game: startingFrom(FACING), form: { rounds: `${rounds}` } });
  },
);

Given('the (next )duel is on', function (this: World) {
  pass(3000);
  for (const cockpit of [this.arena.ana, this.arena.boris]) assert.ok(cockpit.ready().ok);
  pass(COUNTDOWN_MS);
  assert.equal(this.arena.state().stage, 'racing');
});

When('{word} is ready to fly', function (this: World, name: string) {
  assert.ok(cockpitOf(this, name).ready().ok);
});

When('{word} holds the throttle for {int} seconds', function (this: World, name: string, seconds: number) {
  cockpitOf(this, name).hold(KEYS.throttle);
  pass(seconds * 1000);
});

When('{word} fires {int} shot(s)', function (this: World, name: string, shots: number) {
  for (let shot = 0; shot < shots; shot++) {
    for (const keys of [KEYS.fire, 0]) cockpitOf(this, name).hold(keys);
    pass(200);
  }
  pass(2000);
});

When('nobody touches a key for {int} seconds', (seconds: number) => pass(seconds * 1000));

When("Boris's link drops for {int} seconds", function (this: World, seconds: number) {
  this.arena.boris.leave();
  pass(seconds * 1000);
  this.arena.boris = this.arena.open('Boris');
});

Then('no craft has moved', function (this: World) {
  assert.deepEqual(movedIn(this), [false, false]);
});

Then("Ana's craft has moved", function (this: World) {
  assert.equal(movedIn(this)[0], true);
});

Then('the craft have {int} and {int} health, and {int} and {int} shots', function (this: World, a, b, c, d) {
  const { crafts } = this.arena.boris.world;
  assert.deepEqual([...crafts.map(({ health }) => health), ...crafts.map(({ ammo }) => ammo)], [a, b, c, d]);
});

Then('the duels stand at {int} to {int}', function (this: World, first: number, second: number) {
  assert.deepEqual([this.arena.state().results.length, winsOf(this.arena.state())], [1, [first, second]]);
});

Then('duel {int} is waiting for its players', function (this: World, number: number) {
  const { round, stage } = this.arena.state();
  assert.deepEqual([round, stage], [number, 'dealt']);
});

Then('{word} wins the match of duels', function (this: World, name: string) {
  pass(3000);
  const places = this.arena.server.room.outcomes?.map(({ place }) => place);
  assert.deepEqual(places, seatOf(name) === 1 ? [1, 2] : [2, 1]);
});

Then('no arena is running', function (this: World) {
  assert.equal(this.arena.arenas.running, 0);
});
