import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { type Match, playthroughsOf } from '../../../src/match/model/match.ts';
import { namesOf } from '../../../src/match/model/seats.ts';
import { leaveErrand } from '../../../src/match/stored/errands.ts';
import { Collector, concedeAt, madeFile } from '../../games/crystecks/sets/collector.ts';
import { fakeTheClock, IDLE_MS, journalPath, temporaryFolder, unwrap } from '../../match/table.ts';
import { settle } from '../../support/client.ts';
import type { TestSite } from '../../support/site.ts';
import { VARIANTS } from '../../support/variants.ts';
import { redirectOf, standingsAt } from '../circles/club.ts';
import { openSite } from '../friends.ts';
import { filesIn, filesWith, LEISURE_DICE, NAME, play, SHORT_LORA, seat, send, serverAt, tracesIn } from './world.ts';

fakeTheClock();

const SECRET = 'I live at Kestenova 7';

type Cast = ReturnType<typeof castAt>;

function castAt(site: TestSite) {
  const [me, ana, boris, ceca] = [1, 2, 3, 4].map(() => new Collector(site));
  const four: [Collector, string][] = [
    [ana, 'Ana'],
    [me, NAME],
    [boris, 'Boris'],
    [ceca, 'Ceca'],
  ];
  return { site, me, ana, boris, ceca, four, two: four.slice(0, 2) };
}

/** Each game in each manner: one played to its end, and one left in the middle. */
async function playEveryGame({ site, me, four }: Cast): Promise<void> {
  for (const { game, manner, form } of VARIANTS) {
    for (const steps of [Infinity, 3]) {
      const count = Math.max(2, game.seats.min);
      let server: GameServer;
      if (game.padOf) {
        const names = Object.fromEntries(four.map(([, name], index) => [`name-${index + 1}`, name]));
        server = await serverAt(site, redirectOf(await me.post('/pad', { ...form, ...names })));
      } else if (manner === 'one-device') {
        server = await seat([[me, NAME]], form, false);
        for (const nickname of ['Ana', 'Boris', 'Ceca'].slice(0, count - 1))
          await send(server, me, { event: 'add_player', nickname });
        if (server.room.phase === 'lobby') await send(server, me, { event: 'ready' });
      } else server = await seat(four.slice(0, count), form);
      const tabs = await Promise.all(four.map(([person]) => person.open(server.code)));
      await send(server, me, { event: 'chat', text: SECRET });
      // A race stops while its players are away. Their sockets would time out on the faked clock, so it gets watchers.
      if (game.race) for (const [{ player }] of four) server.watch({ player, update() {}, handOver() {} });
      await Promise.all(tabs.map((tab) => tab.close()));
      await play(server, steps);
      expect([form, server.room.phase]).toEqual([form, steps === 3 ? 'playing' : 'finished']);
    }
  }
}

async function comeAndGo({ site, me, ana, boris, four, two }: Cast): Promise<GameServer> {
  const left = await seat(two, { public: 'on' });
  redirectOf(await me.post(`/m/${left.code}/leave`));
  await send(await seat(two), ana, { event: 'free_seat', seat: 2, remove: 'on' });
  await seat([[me, NAME]], { ...LEISURE_DICE, public: 'on' }, false);

  const moved = await seat(four);
  const link = unwrap(await moved.issueLink(me.player));
  redirectOf(await new Collector(site).post(`/m/${moved.code}/seat/${link}`));
  const claimed = await seat([
    [ana, 'Ana'],
    [boris, 'Boris'],
    [new Collector(site), 'Dule'],
  ]);
  redirectOf(await me.post(`/m/${claimed.code}/claim`, { seat: '2' }));

  const rematched = await seat(four, SHORT_LORA);
  await play(rematched);
  const [{ id }] = playthroughsOf(rematched.match);
  for (const [{ player }] of four) rematched.watch({ player, update() {}, handOver() {} });
  for (const [person] of four) await send(rematched, person, { event: 'rematch' });
  await play(rematched, 5);
  redirectOf(await me.post('/learn/lessons'));
  redirectOf(await me.post('/learn/retry', { playthrough: id, deal: '1', step: '0', seat: '2' }));
  return rematched;
}

async function collectCards({ site, me, ana }: Cast): Promise<void> {
  const set = await me.accept(madeFile(), { distribute: 'on' });
  const deck = await me.deckOfPacks(set);
  await me.save(deck, { name: `${NAME}’s best` });
  const code = await me.create(NAME, { game: 'crystecks', deck });
  redirectOf(await ana.join(code, 'Ana'));
  await concedeAt(await serverAt(site, code), 6, 2);
  const draft = redirectOf(await me.post('/crystecks/drafts', { paradigm: 'duel', id: 'abcdefabcdef' }));
  redirectOf(await me.post('/crystecks/drafts/abcdefabcdef/fill'));
  redirectOf(await me.post('/play', { game: 'crystecks', deck: 'draft-abcdefabcdef' }));
  expect(draft).toContain('abcdefabcdef');
  redirectOf(await me.post('/crystecks/drafts/abcdefabcdef/print'));
}

async function joinCircle({ site, me, ana, four }: Cast): Promise<string> {
  const path = redirectOf(await ana.post('/circles', { name: 'Četvrtak', nickname: 'Ana' }));
  for (const [person, nickname] of four) redirectOf(await person.post(`${path}/join`, { nickname }));
  redirectOf(await ana.post(`${path}/settings`, { name: 'Četvrtak', ...SHORT_LORA }));
  redirectOf(await ana.post(`${path}/notebook`, { 'name-a': `${NAME} P.`, 'games-a': '9', 'wins-a': '4' }));
  redirectOf(await ana.post(`${path}/members/5/merge`, { into: '2' }));
  for (const [person] of four) await person.get(path);
  redirectOf(await ana.post(`${path}/evening`, { level: 'easy', playing: 'on' }));
  redirectOf(await ana.post(`${path}/evening/draw`, { round: '1' }));
  await play(await serverAt(site, (await me.get(path)).page.values('[data-own-seat]', 'href')[0]));
  redirectOf(await new Collector(site).post(`${path}/claim`, { member: '2' }));

  const other = redirectOf(await ana.post('/circles', { name: 'Petak', nickname: 'Ana' }));
  redirectOf(await me.post(`${other}/claim`, { member: '1' }));
  return path;
}

async function leaveDebris({ site, me, ana, two }: Cast, circle: string): Promise<void> {
  const { dataDir, services } = site;
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(dataDir, path)), { recursive: true });
    writeFileSync(join(dataDir, path), text);
  };
  const broken = await seat(two, LEISURE_DICE);
  await play(broken);
  await services.saved();
  const journal = readFileSync(journalPath(dataDir, broken.code), 'utf8');
  write('damaged/DAM4GE.jsonl', journal.replace(`"name":"${NAME}",`, `"name":"${NAME}",,`));
  const { id } = unwrap(await services.circles.byLink(circle.slice(3)));
  for (const path of [
    `players/${me.player}`,
    `players/${ana.player}`,
    `circles/${id}`,
    `crystecks-wallets/${ana.player}`,
  ])
    write(`${path}.json.damaged`, readFileSync(join(dataDir, `${path}.json`), 'utf8').slice(0, -1));
  write(`expiring/player.${me.player}.json`, `${Date.now()}`);
  await leaveErrand(services.retention.documents, broken.code, {
    type: 'sit',
    player: me.player,
    name: NAME,
    assists: [],
  });
  appendFileSync(journalPath(dataDir, broken.code), `{"at":1,"event":{"type":"sit","name":"${NAME}`);
}

async function matchesOf({ registry, dataDir }: TestSite): Promise<Map<string, Match>> {
  const codes = [...filesIn(join(dataDir, 'matches')).keys()].map((file) => file.slice(0, 6));
  return new Map(await Promise.all(codes.map(async (code) => [code, unwrap(await registry.peek(code))] as const)));
}

function scoresOf(matches: Map<string, Match>) {
  const shown = (match: Match) =>
    playthroughsOf(match).map(({ outcomes, names }) => ({ outcomes, count: new Set(names).size }));
  return Object.fromEntries(Array.from(matches, ([code, match]) => [code, shown(match)]));
}

/** The pages that show this name to someone who played with them. */
async function pagesWithName(reader: Collector, matches: Map<string, Match>, circle: string): Promise<string[]> {
  const ofCircle = ['', '/live', '/standings.csv', '/games.csv', '/members/2', '/settings', '/notebook'];
  const paths = ['/', '/live/tables', '/live/matches', '/crystecks', ...ofCircle.map((path) => circle + path)];
  for (const [code, match] of matches) {
    paths.push(`/m/${code}`, `/m/${code}/watch`);
    for (const { id } of playthroughsOf(match)) paths.push(`/r/${id}`, `/r/${id}/sheet.csv`);
    if (match.game.id === 'lora' && match.playthrough?.previous) paths.push(`/r/${match.playthrough.previous.id}/1`);
  }
  const showing: string[] = [];
  for (const path of paths) {
    const { status, body } = await reader.get(path);
    expect([path, status < 500]).toEqual([path, true]);
    if (body.includes(NAME) || body.includes(SECRET)) showing.push(path);
  }
  return showing;
}

it('leaves no byte of a player who has done everything, and nothing of the others is lost', async () => {
  const site = await openSite(['--no-rate-limit']);
  const cast = castAt(site);
  const { me, ana } = cast;
  await playEveryGame(cast);
  const live = await comeAndGo(cast);
  await collectCards(cast);
  const circle = await joinCircle(cast);
  const key = await site.services.keys.issue(me.player);
  await leaveDebris(cast, circle);
  const traces = [NAME, me.player.slice(0, 12), SECRET];

  // Most matches fall asleep, and then fill the caches.
  await vi.advanceTimersByTimeAsync(2 * IDLE_MS);
  const before = await matchesOf(site);
  expect(new Set(Array.from(before.values(), ({ game }) => game)).size).toBe(CATALOG.length);
  const asleep = new Map([...before].filter(([code]) => !site.registry.awake(code)));
  expect(asleep.size).toBeGreaterThan(10);
  expect((await ana.get('/crystecks')).body).toContain(`A set from ${NAME}`);
  const link = unwrap(await live.issueLink(me.player));
  await send(live, me, { event: 'chat', text: SECRET });
  await send(live, ana, { event: 'chat', text: 'Good to know' });
  const tabs = [await me.open(live.code), await ana.open(live.code)];
  const { [NAME]: figures, ...others } = await standingsAt(ana, circle);
  const record = await site.services.players.summaryOf(ana.player);
  await site.services.saved();
  expect([...new Set(filesWith(site.dataDir, ...traces).map(dirname))].sort().join(' ')).toBe(
    'circle-lists circles crystecks-decks crystecks-drafts crystecks-wallets damaged errands expiring matches players results',
  );

  expect(redirectOf(await me.post('/forget'))).toBe('/forgotten');
  await site.services.saved();
  expect(tracesIn(site.dataDir, traces)).toEqual([]);
  expect([...filesIn(site.dataDir).keys()].filter((path) => path.includes('0'.repeat(24)))).toEqual([]);

  await settle(tabs);
  expect(tabs.map(({ page }) => [page.hook('me'), page.text.includes('Good to know')])).toEqual([
    [undefined, true],
    ['1', true],
  ]);
  expect(tabs.filter(({ page }) => page.text.includes(NAME) || page.text.includes(SECRET))).toEqual([]);
  expect(namesOf(live.match.seats)).toEqual(['Ana', 'N. N.', 'Boris', 'Ceca']);
  for (const path of [`/key/${key}`, `/m/${live.code}/seat/${link}`])
    expect((await new Collector(site).post(path)).status).toBe(410);
  expect(await standingsAt(ana, circle)).toEqual({ ...others, 'N. N.': figures });
  const finished = ({ games }: typeof record) =>
    games
      .filter(({ outcome }) => outcome)
      .map((row) => ({ ...row, names: row.names.map((name) => (name === NAME ? 'N. N.' : name)) }));
  expect(finished(await site.services.players.summaryOf(ana.player))).toEqual(finished(record));
  expect(await pagesWithName(ana, before, circle)).toEqual([]);
  await site.services.saved();
  expect(tracesIn(site.dataDir, traces)).toEqual([]);

  const copy = temporaryFolder();
  cpSync(site.dataDir, copy, { recursive: true });
  const restarted = await openSite(['--data-dir', copy]);
  expect(scoresOf(await matchesOf(restarted))).toEqual(scoresOf(before));
  expect(await pagesWithName(new Collector(restarted, ana.cookies.get('lora_player')), before, circle)).toEqual([]);
  await restarted.services.saved();
  expect(tracesIn(copy, traces)).toEqual([]);
  expect([...site.logs, ...restarted.logs].filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
}, 60_000);
