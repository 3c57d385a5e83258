import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { PrintedSets } from '../../src/games/crystecks/sets/printed-sets.ts';
import { EVENT_TYPES } from '../../src/match/model/events.ts';
import { recordOf } from '../../src/match/record.ts';
import { memberAt } from '../../src/players/circles/circle.ts';
import { lostName, openClaims } from '../../src/players/circles/claims.ts';
import { linesOf } from '../../src/players/circles/standings.ts';
import {
  fakeTheClock,
  journalPath,
  NEWCOMER,
  openServices,
  playerAt,
  Table,
  temporaryFolder,
  unwrap,
} from '../match/table.ts';
import { playOneMove, tableOf } from '../support/autoplay.ts';

// Hosts hold files like these. Never rewrite a sample: a new format gets a folder of its own.
const V1 = fileURLToPath(new URL('v1', import.meta.url));
const V2 = fileURLToPath(new URL('v2', import.meta.url));
const V3 = fileURLToPath(new URL('v3', import.meta.url));
const V4 = fileURLToPath(new URL('v4', import.meta.url));
const RECORD_V2 = fileURLToPath(new URL('record-v2', import.meta.url));
const RESULTS_V1 = fileURLToPath(new URL('results-v1', import.meta.url));
const CIRCLES_V1 = fileURLToPath(new URL('circles-v1', import.meta.url));
const CODE = 'R46GR5';
const WITH_BOTS = 'B7T5QX';
const [SPEED, DICE] = ['SP33D2', 'D7C3K9'];
const NAMES = ['Đorđe', 'Љиљана', "O'Neil", '🙂'];
const [WHOLE, STOPPED, RUNNING] = ['s7yIKBuDwq_jrz5UTegus', 'sQErLucstFNzF8_E1yFUL', 'xrZ26Ae8TxYUWEsLN0aEN'];

fakeTheClock();
beforeEach(() => {
  vi.setSystemTime(new Date('2026-02-01'));
});

function openCopy(sample = V1) {
  const dataDir = temporaryFolder();
  cpSync(sample, dataDir, { recursive: true });
  return { dataDir, ...openServices({ dataDir, games: CATALOG.map(({ game }) => game) }) };
}

it('the samples hold every type of event', () => {
  const journals = [V1, V2, CIRCLES_V1, V4].flatMap((sample) =>
    readdirSync(join(sample, 'matches')).map((file) =>
      readFileSync(join(sample, 'matches', file), 'utf8')
        .trim()
        .split('\n')
        .slice(1),
    ),
  );
  expect(journals.map((entries) => entries.length)).toEqual([12, 34, 947, 84, 6, 2, 81, 186, 20, 16, 78, 78, 6, 14]);
  expect(new Set(journals.flat().flatMap((line) => JSON.parse(line).event?.type ?? []))).toEqual(new Set(EVENT_TYPES));
});

describe('format 1', () => {
  it('a journal keeps its lines, and gains a line of format 2 before the first event that needs it', async () => {
    const { registry, dataDir } = openCopy();
    const read = () => readFileSync(journalPath(dataDir, CODE), 'utf8');
    const before = read();
    new Table(unwrap(await registry.find(CODE))).arrive(1, 2, 3, 4).motion('pause', 1, 2);
    expect(read().startsWith(before)).toBe(true);
    expect(read().slice(before.length)).toMatch(/^{"version":2}\n({"at".*\n)+$/);
    const reopened = unwrap(await openServices({ dataDir }).registry.find(CODE));
    expect(reopened.room.motions).toMatchObject([{ motion: 'pause', proposer: 1 }]);
  });

  it('a journal opens at the card where it stopped, and play goes on', async () => {
    const table = new Table(unwrap(await openCopy().registry.find(CODE)));
    expect(table.room).toMatchObject({ names: NAMES, phase: 'playing', playthroughId: RUNNING, vacant: false });
    expect(table.scene(1).assists).toEqual(['auto-pass']);
    expect(tableOf(table.server)).toMatchObject({
      rules: { 'early-end': true, 'leader-chooses': true, 'short-game': false },
      number: 1,
      turn: 4,
      deal: { dealer: 3, contract: 'minimum', trick: [{ card: 'TS' }, { card: 'JS' }] },
    });
    expect([1, 2, 3, 4].map((seat) => table.hand(seat).cards.toSorted().join(' '))).toEqual([
      '8S 9S AH JH QH TC TH',
      '7D 8D 9D JC QD QS',
      '8C AC AS KD KS QC',
      '7C 9C 9H AD JD KC TD',
    ]);
    playOneMove(table.server);
    expect(tableOf(table.server).turn).toBe(1);
  });

  it('a journal with bots opens with one of them holding a seat, and they play on', async () => {
    const table = new Table(unwrap(await openCopy().registry.find(WITH_BOTS))).arrive(1);
    expect(table.room.names).toEqual(['Ana', 'Boris', 'Sova', 'Lisac']);
    expect(table.room.seats.map((seat) => seat?.bot)).toEqual([undefined, 'medium', 'easy', 'expert']);
    expect(tableOf(table.server).deal.turns).toHaveLength(6);
    await vi.advanceTimersByTimeAsync(5000);
    expect(tableOf(table.server).deal.turns.length).toBeGreaterThan(6);
    expect(table.arrive(2).room.seats[1]?.bot).toBeUndefined();
  });

  it('a player who took their seat back from a bot is not taken for absent', async () => {
    const { registry, dataDir } = openCopy();
    appendFileSync(journalPath(dataDir, WITH_BOTS), `{"at":${Date.now()},"event":{"type":"reclaim","seat":2}}\n`);
    const table = new Table(unwrap(await registry.find(WITH_BOTS))).arrive(1);
    expect([table.room.seats[1]?.awaySince, table.room.ballots]).toEqual([Date.now(), []]);
  });

  it('a public match of Speed opens at its walkover', async () => {
    const { room } = unwrap(await openCopy().registry.find(SPEED));
    expect(room).toMatchObject({ isPublic: true, options: { rounds: 5 }, names: ['Ana', 'Boris'] });
    expect(room.outcomes).toMatchObject([
      { place: 1, score: 0 },
      { place: 2, score: 1 },
    ]);
  });

  it('dice passed round open with the cover lifted, and play goes on', async () => {
    const table = new Table(unwrap(await openCopy().registry.find(DICE)));
    expect(table.room).toMatchObject({ manner: { name: 'one-device' }, names: ['Ana', 'Boris', 'Ceca'] });
    expect(table.server.match.playthrough?.state).toMatchObject({
      round: 4,
      beers: [1, 0, 2],
      cups: [
        [1, 2, 2, 6, 6],
        [3, 3, 3, 4, 5],
        [1, 1, 3, 3, 6],
      ],
    });
    unwrap(table.move(1, { event: 'bid', count: 2, face: 6 }, '1.4.1'));
    expect(table.scene(1).me).toBe(2);
  });

  it('a round index leads to the results of a whole game and of one ended early', async () => {
    const { registry, results } = openCopy();
    const placesIn = async (id: string) =>
      recordOf(unwrap(await registry.peek((await results.codeOf(id)) ?? '')), id)?.outcomes?.map(
        ({ place, score, endedEarly }) => `${place}: ${score}${endedEarly ? ' early' : ''}`,
      );
    expect(await placesIn(WHOLE)).toEqual(['1: 10', '2: 16', '4: 39', '3: 35']);
    expect(await placesIn(STOPPED)).toEqual(['3: 3 early', '2: 2 early', '1: 0 early', '3: 3 early']);
  });

  it('waking a match stores its results as the sample has them, and counts none of them twice', async () => {
    const { registry, players, saved, dataDir } = openCopy();
    const before = await players.summaryOf(playerAt(1));
    await registry.find(CODE);
    await saved();
    const [stored, sample] = [dataDir, RESULTS_V1].map((folder) =>
      [WHOLE, STOPPED].map((id) => JSON.parse(readFileSync(join(folder, 'results', `${id}.json`), 'utf8'))),
    );
    expect(stored).toEqual(sample);
    expect((await players.summaryOf(playerAt(1))).games.slice(1)).toEqual(before.games.slice(1));
  });

  it('a mark of expiry leads to the deletion of its journal a week after its time', async () => {
    const { dataDir, sweep } = openCopy();
    cpSync(RESULTS_V1, dataDir, { recursive: true });
    const isKeptOn = async (day: string) => {
      vi.setSystemTime(new Date(day));
      await sweep();
      return existsSync(journalPath(dataDir, CODE));
    };
    expect([await isKeptOn('2028-01-07'), await isKeptOn('2028-01-08')]).toEqual([true, false]);
    expect(readdirSync(join(dataDir, 'results'))).toEqual([]);
  });

  it("a player's summary opens whole", async () => {
    const table = { code: CODE, game: 'lora', seat: 1, names: NAMES };
    const unplayed = { maximum: [], queens: [], hearts: [], 'jack-of-clubs': [], 'king-and-last': [], lora: [] };
    const parts = {
      minimum: [0, 2, 1, 3],
      maximum: [-3, -2, -4, -2],
      queens: [0, 2, 6, 0],
      hearts: [3, 0, 0, 1],
      'jack-of-clubs': [0, 0, 8, 0],
      'king-and-last': [0, 4, 0, 4],
      lora: [-8, 2, -8, 1],
    };
    const stopped = { place: 3, score: 3, endedEarly: true, parts: { ...unplayed, minimum: [3] } };
    const won = { place: 1, score: 10, endedEarly: false, parts };
    const unticked = { 'passing-costs': false, 'sixth-trick': false, 'double-king': false, 'short-game': false };
    expect(await openCopy().players.summaryOf(playerAt(1))).toEqual({
      version: 2,
      nickname: 'Đorđe',
      assists: ['auto-pass'],
      options: { lora: { 'early-end': true, 'leader-chooses': true, ...unticked } },
      games: [
        { ...table, rematches: 2, at: 1768074615000, roundId: RUNNING },
        { ...table, rematches: 1, at: 1768074607000, roundId: STOPPED, outcome: stopped },
        { ...table, rematches: 0, at: 1768074456000, roundId: WHOLE, outcome: won },
      ],
    });
  });
});

describe('format 2', () => {
  const [DECIDED, AT_LEISURE] = ['N68N2Q', 'CBBF8H'];

  it('a journal opens paused, with its clock, its open motion and its claimed seat', async () => {
    const table = new Table(unwrap(await openCopy(V2).registry.find(DECIDED)));
    expect(table.room).toMatchObject({ clock: 15, pausedAt: 1768935720000, motions: [{ motion: 'end', ayes: [3] }] });
    expect(table.hand(1).cards.join(' ')).toBe('8H QH 8C 9C TC AC 9D AD');
    expect([table.server.seatOf(NEWCOMER), table.scene(4).exit?.retakable]).toEqual([4, 4]);
    expect(recordOf(table.server.match, '16P3QrGpbQeP4_bhQWM_6')?.outcomes?.[3]).toMatchObject({ place: 3, score: 3 });
  });

  it('a journal at leisure opens with its chat', async () => {
    const { room } = unwrap(await openCopy(V2).registry.find(AT_LEISURE));
    expect(room).toMatchObject({ manner: { name: 'leisure' }, chat: [{ remark: { text: 'Видимо се сутра' } }] });
  });

  it('a lobby opens with the loadout that its player changed to', async () => {
    const { loadout } = unwrap(await openCopy(V2).registry.find('KFRTY5')).match.seats[0];
    expect([loadout.name, loadout.lines.length]).toEqual(['Sky Tricks', 15]);
    expect(loadout.lines[0]).toMatchObject({ card: { name: 'Dandelion Sprite' }, copies: 2 });
  });

  it('a duel opens at its end', async () => {
    const { room, match } = unwrap(await openCopy(V2).registry.find('SKBZ7A'));
    expect([match.playthrough?.state.turn, room.outcomes.map(({ score }) => score)]).toEqual([29, [0, 2]]);
  });

  it('a match of Hover Duel opens with its score, paused in its third duel', async () => {
    const { match } = unwrap(await openCopy(V2).registry.find('WH3RD5'));
    const results = [
      { health: [200, 0], ticks: 103 },
      { health: [0, 80], ticks: 77 },
    ];
    expect(match.playthrough?.state).toMatchObject({ stage: 'paused', round: 3, results });
  });

  it('a score pad opens in its rematch, after a game with a correction', async () => {
    const { room, match } = unwrap(await openCopy(V2).registry.find('VG7QGA'));
    expect(room).toMatchObject({ game: 'lora-pad', names: ['Đorđe', 'Љиљана', "O'Neil", 'Vuk'] });
    expect(recordOf(match, 'CBWPT4mTFwzOTlzjd_APk')?.outcomes?.map(({ score }) => score)).toEqual([17, 7, 7, 25]);
    expect(match.playthrough?.state).toMatchObject({
      entries: [{ contract: 'minimum', counts: [3, 0, 4, 1] }],
      corrections: [{ deal: 2, erased: true }],
    });
  });

  it("a player's summary opens with the points that they gave away", async () => {
    const { games } = await openCopy(RECORD_V2).players.summaryOf(playerAt(4));
    expect(games).toMatchObject([{ code: DECIDED, outcome: { score: 3 }, givenAway: { minimum: [0.7] } }]);
  });

  it("a player's summary opens by its key, with what was put away and what was lost", async () => {
    const owner = await openCopy(V2).keys.ownerOf(`${playerAt(4)}.FfMpJNz2RtxgsKMhZN0UO`);
    expect(owner?.summary.games).toMatchObject([
      { code: AT_LEISURE, leisure: true, putAway: true },
      { code: DECIDED, rematches: 1, lost: 'claimed' },
      { code: DECIDED, rematches: 0, outcome: { place: 3, score: 3 } },
    ]);
  });
});

describe('format 3', () => {
  it('the lessons open at their last card, with all six before them scored', async () => {
    const table = new Table(unwrap(await openCopy(V3).registry.find('KE55N7')));
    expect(tableOf(table.server)).toMatchObject({ arranged: 'lessons', number: 7, turn: 1, totals: [-11, 11, 12, 4] });
    expect(table.server.sceneFor(table.server.match.seats[0]?.player).view).toMatchObject({ hand: { legal: ['JH'] } });
  });

  it('a retry opens after the card that was played differently', async () => {
    const table = new Table(unwrap(await openCopy(V3).registry.find('RETRY2')));
    expect(tableOf(table.server)).toMatchObject({ arranged: 'retry', lastTrick: { number: 6, taker: 1 } });
    expect(table.server.sceneFor(table.server.match.seats[0]?.player).view).toMatchObject({
      hand: { cards: ['9S', 'QH'] },
    });
  });
});

describe('format 4', () => {
  it('a table that was closed in play opens closed, with its game ended early', async () => {
    const { room } = unwrap(await openCopy(V4).registry.find('SHXT42'));
    expect(room).toMatchObject({ isClosed: true, phase: 'finished', outcomes: Array(4).fill({ endedEarly: true }) });
  });

  it('a set stays withdrawn', async () => {
    const { withdrawals } = new PrintedSets(openCopy(V4).retention);
    expect(await withdrawals.all()).toEqual(['0123456789abcdef01234567']);
  });
});

it('a circle of format 1 opens by its old link, with its games, members, claims and evening', async () => {
  const { circles, circleTables } = openCopy(CIRCLES_V1);
  const circle = unwrap(await circles.byLink('HDkC6W4vtLH98p9DHoGGA'));
  expect(circle).toMatchObject({ link: 'PTWfnLqBri1NiHAmjdKS6', rules: { contracts: 'queens,jack-and-last' } });
  expect((await circleTables.inPlay(circle)).map(({ code }) => code)).toEqual([circle.evening?.rounds[0][0].code]);
  const lines = linesOf(circle, await circles.books.gamesOf(circle), true);
  expect(lines.map(({ member, games, wins, points }) => [member.name, games, wins, points])).toEqual([
    ['Љиљана', 102, 30, -240],
    ['Đorđe', 2, 2, 0],
    ['Deda', 7, 2, 0],
    ["O'Neil", 2, 0, 10],
    ['🙂', 2, 0, 12],
  ]);
  const duplicate = '15b9a0fe9ae3d799318ea6953ce85d8c6e08814d0e6af556c6266d07a05dc28a';
  expect([memberAt(circle, duplicate)?.name, await circles.listedFor(duplicate)]).toMatchObject([
    'Đorđe',
    [{ name: 'Četvrtak' }],
  ]);
  expect(lostName(circle, 'af6fd264037386b4d5ed83184fafd724464ca6aeb9152ebbaf481f89875c1199')?.name).toBe("O'Neil");
  expect(openClaims(circle, Date.now())).toMatchObject([{ member: 4 }]);
});
