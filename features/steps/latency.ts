import assert from 'node:assert/strict';
import { After, Given, Then, When } from '@cucumber/cucumber';
import { Client, settle, type Tab } from '../../test/support/client.ts';
import { startSite, type TestSite } from '../../test/support/site.ts';
import { PLAYERS } from '../support/words.ts';

const MOST_MOVES = 2000;

interface Bench {
  site?: TestSite;
  tabs: Tab[];
  delays: number[];
}

Given(
  'four players have started a game on a running server, each on a socket of their own',
  async function (this: Bench) {
    // This script moves faster than the rate limits allow.
    this.site = await startSite(['--pace', '0', '--no-rate-limit']);
    this.tabs = [];
    let code: string | undefined;
    for (const name of PLAYERS) {
      const client = new Client(this.site.port);
      if (code) await client.join(code, name);
      code ??= await client.create(name);
      this.tabs.push(await client.open(code));
    }
    await settle(this.tabs);
  },
);

When('they play all 28 deals', { timeout: 300_000 }, async function (this: Bench) {
  const { tabs } = this;
  this.delays = [];
  while (this.delays.length < MOST_MOVES) {
    const mover = tabs.find((tab) => tab.prompt);
    const move = mover?.offer;
    if (!mover || !move) break;
    const seen = tabs.map(({ frames }) => frames.length);
    const sent = performance.now();
    mover.send(move);
    await Promise.all(tabs.map((tab, index) => tab.until(() => tab.frames.length !== seen[index])));
    this.delays.push(performance.now() - sent);
  }
  for (const { page } of tabs) {
    assert.deepEqual(page.values('[data-phase]', 'data-phase'), ['finished']);
    assert.deepEqual(page.values('[data-deal]', 'data-deal'), ['28']);
  }
});

Then('every move has reached all four screens in under {int} ms', function (this: Bench, limit: number) {
  const slowest = Math.max(...this.delays);
  const summary = `The slowest of ${this.delays.length} moves took ${slowest.toFixed(1)} ms`;
  assert.ok(slowest < limit, summary);
  console.log(`\n${summary}`);
});

After('@bench', async function (this: Bench) {
  await this.site?.close();
});
