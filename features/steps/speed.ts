import assert from 'node:assert/strict';
import { After, type DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Result } from '../../src/core/result.ts';
import { speed } from '../../src/games/speed/rules/game.ts';
import type { SpeedView } from '../../src/games/speed/rules/view.ts';
import type { Watcher } from '../../src/match/actor/audience.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { openMatch } from '../../src/match/model/match.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { type Refusal, wordRefusal } from '../../src/web/http/refusals.ts';
import { attemptAt, type Deal, make, raceUntil, stacked, viewAt } from '../../test/games/speed/table.ts';
import { loneActor } from '../../test/support/actor.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';
import { PLAYERS, seatOf } from '../support/words.ts';
import { passSecond } from '../support/world.ts';

const RACERS = PLAYERS.slice(0, 2);
const SUITS: Readonly<Record<string, string>> = { '♠': 'S', '♥': 'H', '♣': 'C', '♦': 'D' };

interface Race {
  readonly server: GameServer;
  readonly watchers: ReadonlyMap<string, Watcher>;
  /** The answer to each racer's last try. */
  readonly answers: Map<string, Result<unknown>>;
  /** Set while the racers act on what they saw earlier. */
  prompt?: string | undefined;
}

interface World {
  race: Race;
}

function codes(text: string): string {
  return text.replaceAll('10', 'T').replace(/[♠♥♣♦]/g, (suit) => SUITS[suit] as string);
}

function sitDown(rounds: number, deal?: Deal): Race {
  const server = loneActor(openMatch(speed, { rounds }, Date.now()), { random: stacked(deal) });
  const watchers = new Map(RACERS.map((name) => [name, { player: hashOf(name), update() {} }]));
  for (const [name, watcher] of watchers) {
    assert.ok(server.sit(watcher.player, name).ok);
    server.watch(watcher);
  }
  return { server, watchers, answers: new Map() };
}

function send({ server, answers, prompt }: Race, name: string, move: Record<string, unknown>): void {
  const late = prompt && server.receive(hashOf(name), { type: 'move', move, prompt });
  answers.set(name, late || attemptAt(server, seatOf(name), move));
}

function faceUp({ table, hand }: SpeedView): number[] {
  return [table.piles.filter(({ top }) => top).length, hand.cards.length];
}

function everyView({ server }: Race): SpeedView[] {
  return [viewAt(server, 1), viewAt(server, 2), server.sceneFor(undefined).view as SpeedView];
}

After(function (this: Partial<World>) {
  this.race?.server.close();
});

Given('Ana and Boris sit down to {int} rounds of Speed', function (this: World, rounds: number) {
  this.race = sitDown(rounds);
});

Given('Ana and Boris race from this deal:', function (this: World, rows: DataTable) {
  this.race = sitDown(1, rows.raw().map(([, cards = '']) => codes(cards)) as unknown as Deal);
  make(this.race.server, '1:ready 2:ready');
});

Given("neither racer's screen has caught up", function (this: World) {
  this.race.prompt = this.race.server.sceneFor(hashOf('Ana')).prompt;
});

When('{player} confirms', function (this: World, name: string) {
  make(this.race.server, `${seatOf(name)}:ready`);
});

When('{player} throws {word} on the {word} pile', function (this: World, name: string, card: string, side: string) {
  send(this.race, name, { event: 'play_card', card: codes(card), pile: side === 'left' ? 1 : 2 });
});

When('{player} asks for a flip', function (this: World, name: string) {
  send(this.race, name, { event: 'flip' });
});

When('both racers flip {int} time(s)', function (this: World, times: number) {
  for (let flip = 0; flip < times; flip++) make(this.race.server, '1:flip 2:flip');
});

When('they race to the end', async function (this: World) {
  const { server } = this.race;
  for (let second = 0; second < 100 && !server.room.outcomes; second++) {
    raceUntil(server, ({ stage }) => ['won', 'dead', 'finished'].includes(stage), 1 + (second % 2));
    await passSecond();
  }
});

When('{player} drops out of the race', function (this: World, name: string) {
  this.race.server.unwatch(this.race.watchers.get(name) as Watcher);
});

When('{player} comes back to the race', function (this: World, name: string) {
  this.race.server.watch(this.race.watchers.get(name) as Watcher);
});

When('{player} claims a walkover', function (this: World, name: string) {
  const { server, answers } = this.race;
  answers.set(name, server.receive(hashOf(name), { type: 'vote', seat: 3 - seatOf(name), choice: 'walkover' }));
});

Then(
  'each racer has {int} cards and draws from {int}, and each replacement pile has {int}',
  function (this: World, held: number, stock: number, reserve: number) {
    const { sides, piles } = viewAt(this.race.server, 1).table;
    assert.deepEqual(sides, Array(2).fill({ held, stock }));
    assert.deepEqual([piles[0].reserve, piles[1].reserve], [reserve, reserve]);
  },
);

Then('the replacement piles have {int} and {int} cards', function (this: World, left: number, right: number) {
  const { piles } = viewAt(this.race.server, 1).table;
  assert.deepEqual([piles[0].reserve, piles[1].reserve], [left, right]);
});

Then('no card is face up for anyone', function (this: World) {
  assert.deepEqual(everyView(this.race).flatMap(faceUp), [0, 0, 0, 0, 0, 0]);
});

Then("both centre cards and each racer's own five are face up", function (this: World) {
  assert.deepEqual(everyView(this.race).flatMap(faceUp), [2, 5, 2, 5, 2, 0]);
});

Then('the centre shows {word} {word}', function (this: World, left: string, right: string) {
  for (const { table } of everyView(this.race)) {
    assert.deepEqual([table.piles[0].top, table.piles[1].top], [codes(left), codes(right)]);
  }
});

Then('{player} races with {}', function (this: World, name: string, cards: string) {
  assert.equal(viewAt(this.race.server, seatOf(name)).hand.cards.join(' '), codes(cards));
});

Then('{player} hears {string}', function (this: World, name: string, words: string) {
  const answer = this.race.answers.get(name);
  assert.ok(answer && !answer.ok, `${name} was not refused`);
  assert.equal(wordRefusal(answer.refusal as Refusal, TRANSLATORS.en, speed.id), words);
});

Then('round {int} is dealt face down, at {int} to {int}', function (this: World, round: number, a: number, b: number) {
  const { table } = viewAt(this.race.server, 1);
  assert.deepEqual([table.stage, table.round, table.wins], ['dealt', round, [a, b]]);
});

Then("the race's winner has {int} rounds", function (this: World, rounds: number) {
  const winners = this.race.server.room.outcomes?.filter(({ place }) => place === 1);
  assert.deepEqual(
    winners?.map(({ score }) => score),
    [rounds],
  );
});

Then('{player} has won the race', function (this: World, name: string) {
  const { place, endedEarly } = this.race.server.room.outcomes?.[seatOf(name) - 1] ?? {};
  assert.deepEqual([place, endedEarly], [1, false]);
});
