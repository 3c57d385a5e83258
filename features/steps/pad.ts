import assert from 'node:assert/strict';
import { After, type DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Fields } from '../../src/core/game.ts';
import type { Result } from '../../src/core/result.ts';
import { loraPad } from '../../src/games/lora/rules/pad/game.ts';
import type { PadState } from '../../src/games/lora/rules/pad/state.ts';
import { totalsOf } from '../../src/games/lora/rules/sheet.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import type { Command } from '../../src/match/model/commands.ts';
import { openMatch } from '../../src/match/model/match.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { type Refusal, wordRefusal } from '../../src/web/http/refusals.ts';
import { nextMove } from '../../test/games/lora/pad/moves.ts';
import { loneActor } from '../../test/support/actor.ts';
import { TRANSLATORS } from '../../test/support/translators.ts';
import { PLAYERS, seatOf } from '../support/words.ts';

const KEEPER = hashOf('keeper');

interface World {
  pad: GameServer;
  lastSent: Command;
  padAnswer: Result<unknown>;
}

function startPad(world: World, [first = '', ...others]: readonly string[], form: Fields = {}): void {
  world.pad?.close();
  world.pad = loneActor(openMatch(loraPad, loraPad.parseOptions(form), Date.now()));
  world.pad.sit(KEEPER, first);
  world.pad.watch({ player: KEEPER, update() {} });
  for (const name of others) send(world, { type: 'companion', name });
}

function send(world: World, command: Command): void {
  world.lastSent = command;
  world.padAnswer = world.pad.receive(KEEPER, command) as Result<unknown>;
}

function write(world: World, move: Fields): void {
  send(world, { type: 'move', move: { event: 'move', ...move }, prompt: world.pad.sceneFor(KEEPER).prompt ?? '' });
}

function enter(world: World, figures: Fields): void {
  const { entries, sheet } = followed(world);
  write(world, { do: 'enter', deal: entries.length + 1, contract: sheet[entries.length]?.contract, ...figures });
}

function followed({ pad }: World): PadState {
  return pad.sceneFor(undefined).view as PadState;
}

function expectResult({ pad }: World, scores: number[], endedEarly: boolean): void {
  const outcomes = pad.room.outcomes?.map((outcome) => [outcome.score, outcome.endedEarly]);
  assert.deepEqual(
    outcomes,
    scores.map((score) => [score, endedEarly]),
  );
}

After(function (this: Partial<World>) {
  this.pad?.close();
});

Given('a score pad for {players}', function (this: World, names: string[]) {
  startPad(this, names);
});

Given('the pad is started again with these rules:', function (this: World, rules: DataTable) {
  startPad(this, PLAYERS, rules.rowsHash());
});

Given('{int} deals are on the pad', function (this: World, deals: number) {
  for (let deal = 0; deal < deals; deal++) write(this, nextMove(followed(this)));
  assert.equal(followed(this).entries.length, deals);
});

When('the keeper enters {scores}', function (this: World, counts: number[]) {
  enter(this, { counts });
});

When('the keeper enters that {player} took the card and {player} the trick', function (this: World, card, trick) {
  enter(this, { card: seatOf(card), trick: seatOf(trick) });
});

When('that entry is sent again', function (this: World) {
  send(this, this.lastSent);
});

When('the keeper corrects deal {int} to {scores}', function (this: World, deal: number, counts: number[]) {
  write(this, { do: 'correct', deal, contract: followed(this).sheet[deal - 1]?.contract, counts });
});

When('the keeper finishes the game', function (this: World) {
  write(this, { do: 'finish' });
});

When('the keeper ends the game early', function (this: World) {
  send(this, { type: 'motion', motion: 'end' });
});

When('the keeper asks for a rematch', function (this: World) {
  send(this, { type: 'rematch', everyone: true });
});

Then('the pad asks for {contract}, dealt by {player}', function (this: World, contract: string, dealer: string) {
  const { sheet, entries } = followed(this);
  assert.deepEqual(sheet[entries.length], { contract, dealer: seatOf(dealer), score: undefined });
});

Then('the pad answers {string}', function (this: World, words: string) {
  const { padAnswer } = this;
  assert.equal(padAnswer.ok || wordRefusal(padAnswer.refusal as Refusal, TRANSLATORS.en, loraPad.id), words);
});

Then('a follower sees the totals {scores}', function (this: World, totals: number[]) {
  assert.deepEqual(totalsOf(followed(this).sheet), totals);
});

Then('a follower sees that deal {int} used to be {scores}', function (this: World, deal: number, points: number[]) {
  assert.deepEqual(followed(this).corrections.find((each) => each.deal === deal)?.points, points);
});

Then("the pad's result is {scores}", function (this: World, scores: number[]) {
  expectResult(this, scores, false);
});

Then("the pad's result is {scores}, marked as ended early", function (this: World, scores: number[]) {
  expectResult(this, scores, true);
});
