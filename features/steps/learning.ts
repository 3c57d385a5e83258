import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { CATALOG } from '../../src/catalog.ts';
import { sentenceOf } from '../../src/games/lora/learning/regions.ts';
import { LESSON_RULES, LESSONS } from '../../src/games/lora/rules/arranged/lessons.ts';
import { retryOf } from '../../src/games/lora/rules/arranged/retry.ts';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import { pointsOf } from '../../src/games/lora/rules/scoring.ts';
import type { LoraState } from '../../src/games/lora/rules/state.ts';
import { translatorsFor } from '../../src/i18n/translate.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { type Refusal, wordRefusal } from '../../src/web/http/refusals.ts';
import { type LoraWorld, passSecond } from '../support/world.ts';

const t = translatorsFor(CATALOG).en;
const MOST_SECONDS = 20;

function retry({ table }: LoraWorld, number: number, step: number): ReturnType<typeof retryOf> {
  const { id = '', state } = table.server.match.playthrough ?? {};
  return retryOf(state as LoraState, { playthrough: id, number, step, seat: 1 });
}

Given('Ana takes the lesson on {contract}', function (this: LoraWorld, contract: Contract) {
  this.arrange(LESSON_RULES, { kind: 'lessons', from: LESSONS.findIndex((each) => each.contract === contract) + 1 });
});

When('the bots have played', async function (this: LoraWorld) {
  for (let second = 0; second < MOST_SECONDS && !this.table.sceneOf('Ana').prompt; second++) await passSecond();
});

When('Ana skips the lesson', function (this: LoraWorld) {
  this.table.move('Ana', { event: 'ready' });
});

When('Ana tries deal {int} again from after {int} cards', function (this: LoraWorld, number: number, step: number) {
  const table = retry(this, number, step);
  assert.ok(table.ok);
  this.arrange(table.value.rules, table.value.retry);
});

Then('the lesson says {string}', function (this: LoraWorld, words: string) {
  const sentence = t(sentenceOf(this.table.viewOf('Ana')).key);
  assert.ok(sentence.includes(words), sentence);
});

Then('the lesson answers {string}', function (this: LoraWorld, words: string) {
  const { result, before } = this.attempt ?? assert.fail('Nothing was tried');
  assert.ok(!result.ok);
  assert.equal(wordRefusal(result.refusal as Refusal, t, 'lora'), words);
  assert.equal(this.table.server.match, before);
});

Then('deal {int} cannot be tried again', function (this: LoraWorld, number: number) {
  assert.deepEqual(retry(this, number, 0), { ok: false, refusal: 'no-replay' });
});

Then('Ana is shown that she scored {int} then and {int} now', function (this: LoraWorld, then: number, now: number) {
  const { firstTry, table } = this.table.viewOf('Ana');
  assert.deepEqual([firstTry && pointsOf(firstTry.charges), table.totals[0]], [then, now]);
});

Then('Ana’s list of matches is empty', async function (this: LoraWorld) {
  await this.table.services.saved();
  assert.deepEqual((await this.table.services.players.summaryOf(hashOf('Ana'))).games, []);
});
