import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { After, Before, type DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Fields, MannerName } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import { liarsDice } from '../../src/games/liars-dice/rules/game.ts';
import type { DiceView } from '../../src/games/liars-dice/rules/view.ts';
import type { Answer } from '../../src/match/actor/desk.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { parseCommand } from '../../src/match/model/commands.ts';
import { openMatch } from '../../src/match/model/match.ts';
import { hashOf, type PlayerId } from '../../src/match/secrets.ts';
import { wordRefusal } from '../../src/web/http/refusals.ts';
import { loneActor } from '../../test/support/actor.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';
import { nameAt, PLAYERS } from '../support/words.ts';

const FACE_NAMES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

let manner: MannerName;
let draws: number[];
let server: GameServer;
let attempt: { answer: Answer; before: unknown };

const namesIn = (text: string): string[] => text.split(/, | and /);
const facesIn = (text: string): number[] => (text.match(/\d/g) ?? []).map(Number);
const deviceOf = (name: string): PlayerId => hashOf(manner === 'one-device' ? PLAYERS[0] : name);
const viewOf = (name: string): DiceView => server.sceneFor(deviceOf(name)).view as DiceView;
const table = (): DiceView['table'] => (server.sceneFor(undefined).view as DiceView).table;

function load(faces: string): void {
  draws.push(...facesIn(faces).map((face) => face - 1));
}

function send(name: string, frame: Fields): Answer {
  const player = deviceOf(name);
  const command = parseCommand({ ...frame, prompt: server.sceneFor(player).prompt }, server.match);
  assert.ok(command.ok);
  return server.receive(player, command.value);
}

function play(name: string, frame: Fields): void {
  assert.deepEqual(send(name, frame), { ok: true, value: undefined });
}

function bid(count: number, faces: string): Fields {
  return { event: 'bid', count, face: FACE_NAMES.indexOf(faces) + 1 };
}

function sitDown(names: readonly string[]): void {
  const chance = seeded(1);
  const random = (below: number): number => draws.shift() ?? chance(below);
  server = loneActor(openMatch(liarsDice, { manner, rounds: 0 }, Date.now()), { random });
  for (const [index, name] of names.entries()) {
    if (manner === 'one-device' && index > 0) play(name, { event: 'add_player', nickname: name });
    else assert.ok(server.sit(deviceOf(name), name).ok);
    server.watch({ player: deviceOf(name), update: () => {} });
  }
}

function getReady(names: readonly string[]): void {
  for (const name of manner === 'one-device' ? names.slice(0, 1) : names) {
    assert.ok(server.receive(deviceOf(name), { type: 'ready', ready: true }).ok);
  }
}

function waitOutPause(): void {
  mock.timers.tick(liarsDice.timer(server.match.playthrough?.state as never)?.ms ?? 0);
}

Before(() => {
  manner = 'together';
  draws = [];
});

After(() => server?.close());

Given(/^the dice are played (on one device|at leisure)$/, (way: string) => {
  manner = way === 'at leisure' ? 'leisure' : 'one-device';
});

Given('{} sit down to dice', (names: string) => sitDown(namesIn(names)));

Given('the dice will fall {}', load);

Given('a dice game in which Ana starts, with these cups:', (cups: DataTable) => {
  const names = cups.raw().map(([name]) => name as string);
  sitDown(names);
  load(`${'6'.padEnd(names.length, '1')} ${cups.raw().map(([, dice]) => dice)}`);
  getReady(names);
  waitOutPause();
});

When('{} are ready for dice', (names: string) => getReady(namesIn(names)));

When('{player} bids {int} {word}', (name: string, count: number, faces: string) => play(name, bid(count, faces)));

When('{player} tries to bid {int} {word}', (name: string, count: number, faces: string) => {
  attempt = { before: server.match, answer: send(name, bid(count, faces)) };
});

When('{player} challenges the bid', (name: string) => play(name, { event: 'challenge' }));

When('{player} lifts the cover', (name: string) => play(name, { event: 'lift' }));

When('{player} calls it a day', (name: string) => play(name, { event: 'call_it_a_day' }));

When('the reveal has been looked at', waitOutPause);

Then('the dice have not been rolled', () => assert.equal(server.room.phase, 'lobby'));

Then('the dice game goes on', () => assert.equal(server.room.phase, 'playing'));

Then('the opening roll is won by {player}', (name: string) => {
  assert.deepEqual([table().stage, nameAt(table().opening.starter)], ['opening', name]);
});

Then('the bidding is with {player}', (name: string) => assert.equal(nameAt(table().turn), name));

Then('{player} sees the dice {} and no others', (name: string, dice: string) => {
  assert.deepEqual(viewOf(name).hand.dice, facesIn(dice));
  assert.deepEqual(viewOf(name).table, table());
  assert.deepEqual(table().reveals, []);
});

Then('the device is covered for {player}', (name: string) => {
  const { seat, mayLift, dice } = viewOf(name).hand;
  assert.deepEqual([nameAt(seat), mayLift, dice], [name, true, []]);
});

Then('{int} such dice are counted, and the beer goes to {player}', (found: number, name: string) => {
  assert.equal(table().reveals.at(-1)?.found, found);
  assert.deepEqual(
    table().beers,
    server.room.names.map((each) => Number(each === name)),
  );
});

Then('the dice table answers {string} and stays as it was', (message: string) => {
  if (attempt.answer.ok) assert.fail('It was accepted');
  const told = wordRefusal(attempt.answer.refusal, TRANSLATORS.en, liarsDice.id);
  assert.ok(told.includes(message), `The message was: ${told}`);
  assert.equal(server.match, attempt.before);
});

Then('the dice game is won by {}', (names: string) => {
  const winners = server.room.names.filter((_, index) => server.room.outcomes?.[index]?.place === 1);
  assert.deepEqual(winners, namesIn(names));
});
