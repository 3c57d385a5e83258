import assert from 'node:assert/strict';
import { After, Given, Then, When } from '@cucumber/cucumber';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { memoryStore } from '../../src/storage/memory.ts';
import type { Store } from '../../src/storage/store.ts';
import { playUntil } from '../../test/support/autoplay.ts';
import { Client } from '../../test/support/client.ts';
import { startSite, type TestSite } from '../../test/support/site.ts';
import { PLAYERS } from '../support/words.ts';

const NEW_BROWSER = 'the new browser';

let site: TestSite | undefined;
let store: Store;
let path: string;
let browsers: Map<string, Client>;
let played: GameServer['room'][];

function browser(name: string): Client {
  if (!browsers.has(name)) browsers.set(name, new Client(site?.port as number));
  return browsers.get(name) as Client;
}

async function post(name: string, action: string, form: Record<string, string> = {}): Promise<string> {
  const { status, headers, alert } = await browser(name).post(`${path}${action}`, form);
  assert.equal(status, 303, alert);
  return headers.location as string;
}

async function pageOf(name: string) {
  return (await browser(name).get(path)).page;
}

async function figuresOf(name: string): Promise<number[]> {
  const [row] = (await pageOf('Boris')).all(`[data-member=${name}]`);
  return [Number(row?.attributes['data-games']), Number(row?.attributes['data-wins'])];
}

async function sitDown(): Promise<GameServer> {
  let address = '';
  for (const name of PLAYERS) address = await post(name, '/play');
  return site?.registry.awake(address.slice('/m/'.length)) as GameServer;
}

After(async () => {
  await site?.close();
  site = undefined;
});

Given('Ana has founded a circle that plays short games', async () => {
  [store, browsers, played, path] = [{ ...memoryStore(), lasting: true }, new Map(), [], ''];
  site = await startSite([], { store });
  path = await post('Ana', '/circles', { name: 'Četvrtak', nickname: 'Ana' });
  await post('Ana', '/settings', { name: 'Četvrtak', 'short-game': 'on' });
});

Given('{word}, {word} and {word} have joined the circle', async (first: string, second: string, third: string) => {
  for (const nickname of [first, second, third]) await post(nickname, '/join', { nickname });
});

When('the four of them play {int} game(s) in the circle', async (count: number) => {
  while (played.length < count) {
    const server = await sitDown();
    playUntil(server, ({ stage }) => stage === 'finished');
    played.push(server.room);
  }
});

When('the four of them start a game in the circle and agree to end it', async () => {
  const server = await sitDown();
  for (const occupant of server.match.seats) server.receive(occupant?.player, { type: 'motion', motion: 'end' });
});

When('the server restarts, and the last table is opened again', async () => {
  const port = `${site?.port}`;
  await site?.close();
  site = await startSite(['--port', port], { store });
  assert.equal((await browser('Ana').get(`/m/${played.at(-1)?.code}`)).status, 200);
});

When(
  '{word} copies in {int} games and {int} wins for {word}',
  (name: string, games: number, wins: number, whose: string) =>
    post(name, '/notebook', { 'name-a': whose, 'games-a': `${games}`, 'wins-a': `${wins}` }),
);

When('a new browser claims the name {word}', (name: string) =>
  post(NEW_BROWSER, '/claim', { member: `${PLAYERS.indexOf(name) + 1}` }),
);

When('{word} agrees to the claim', async (name: string) => {
  const [member = '', at = ''] = (await pageOf(name)).values('.asks [type=hidden]');
  await post(name, '/consent', { member, at, granted: 'on' });
});

When('{word} takes the name back', (name: string) => post(name, '/retake'));

When('Boris removes Ana and renews the link', async () => {
  await post('Boris', '/members/1/remove');
  await post('Boris', '/renew');
});

When('Ana begins an evening without playing, and draws the first round', async () => {
  await post('Ana', '/evening');
  await post('Ana', '/evening/draw', { round: '1' });
});

Then('the circle shows {int} game(s) for each of them, and their wins', async (games: number) => {
  for (const name of PLAYERS) {
    const wins = played.filter(({ names, outcomes }) => outcomes?.[names.indexOf(name)]?.place === 1).length;
    assert.deepEqual(await figuresOf(name), [games, wins]);
  }
});

Then('the circle shows {int} games and {int} wins for {word}', async (games: number, wins: number, name: string) => {
  assert.deepEqual(await figuresOf(name), [games, wins]);
});

Then("the circle's page says {string}", async (words: string) => {
  assert.ok((await pageOf('Ana')).text.includes(words));
});

Then('{word} is told {string}', async (name: string, words: string) => {
  const { headers, page } = await browser(name).get(path);
  const shown = headers.location ? (await browser(name).get(headers.location)).page : page;
  assert.ok(shown.text.includes(words), `${name} reads: ${shown.text}`);
});

Then('the new browser is no member', async () => {
  assert.deepEqual((await pageOf(NEW_BROWSER)).values('.mine', 'data-member'), []);
});

Then('the new browser is the member {word}', async (name: string) => {
  assert.deepEqual((await pageOf(NEW_BROWSER)).values('.mine', 'data-member'), [name]);
});

Then('the board shows {int} tables with {int} bot each', async (tables: number, bots: number) => {
  const board = (await pageOf('Ana')).all('.board [data-table]');
  assert.deepEqual(
    board.map((table) => table.all('th:contains(Bot)').length),
    Array(tables).fill(bots),
  );
});

Then('everyone but Ana is offered their seat', async () => {
  for (const name of browsers.keys()) {
    const [address] = (await pageOf(name)).values('[data-own-seat]', 'href');
    const names = site?.registry.awake(address?.slice('/m/'.length) ?? '')?.room.names ?? [];
    assert.equal(names.includes(name), name !== 'Ana', name);
  }
});
