import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seeded } from '../../../src/core/random.ts';
import { cardsIn } from '../../../src/games/speed/rules/layout.ts';
import type { SpeedState } from '../../../src/games/speed/rules/state.ts';
import { race } from '../../../src/match/manners/race.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { act, Client, type Frame, settle, type Tab } from '../../support/client.ts';
import { closeTab, openSite, passTime, playNow, seatFriends } from '../../web/friends.ts';
import { type Deal, make, OPEN, raceUntil, STUCK, stacked, stateOf } from './table.ts';

/** Long enough for any bot to get ready, and too short for it to play as well. */
const BOT_READY_MS = 1200;
const CARD = /"([2-9TJQKA][CDHS])"/g;
const CARD_NAME = /\b(\d+|jack|queen|king|ace) of (club|diamond|heart|spade)s/gi;

async function seatTwo(deal?: Deal, rounds = '1', flags = ['--pace', '0']) {
  const site = await openSite(['--no-rate-limit', ...flags], { random: stacked(deal) });
  const friends = await seatFriends(site, { names: ['Mila', '=Đorđe <b>'], options: { game: 'speed', rounds } });
  const { tabs } = friends;
  const send = (tab: Tab, frame: Frame) => act(tab, { prompt: tab.prompt, ...frame }, tabs);
  const start = async (): Promise<void> => {
    for (const tab of tabs) await send(tab, { event: 'ready' });
  };
  return { site, ...friends, send, start };
}

function cardsNamedIn(html: string): string[] {
  const coded = Array.from(html.matchAll(CARD), ([, card]) => card as string);
  const worded = Array.from(html.matchAll(CARD_NAME), ([, rank = '', suit = '']) =>
    `${rank === '10' ? 'T' : rank[0]}${suit[0]}`.toUpperCase(),
  );
  return [...coded, ...worded];
}

/** Worked out from the state, and not through the view that is under test. */
function faceUpFor({ stage, layout }: SpeedState, seat: number): string[] {
  if (stage === 'dealt' || stage === 'paused') return [];
  return [...layout.piles.flatMap(({ cards }) => cards), ...cardsIn(layout.sides[seat - 1]?.hand ?? [])];
}

function offerOf(tab: Tab): Frame | undefined {
  const [event] = tab.page.values('#play button');
  const [card] = tab.legal;
  return event ? { event } : card ? { event: 'play_card', card } : undefined;
}

function fakeTimers(): void {
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

describe('a socket', () => {
  it('never gets an unseen card, through a match with pauses, refusals and a spectator', async () => {
    const { site, code, server, clients, tabs, send } = await seatTwo(undefined, '3');
    const visitors = [...clients, new Client(site.port)];
    tabs.push(await (visitors[2] as Client).open(code));
    const random = seeded(5);
    const read = new Map<Tab, number>();
    const stages = new Set<string>();
    let seen = 0;
    const expectNoLeak = (html: string, seat: number): void => {
      const named = cardsNamedIn(html);
      expect(named.filter((card) => !faceUpFor(stateOf(server), seat).includes(card))).toEqual([]);
      seen += named.length;
    };

    for (let step = 1; step < 1000 && !stateOf(server).ending; step++) {
      const tab = tabs[random(2)] as Tab;
      if (step % 70 === 0) {
        await closeTab(site, tabs[1]);
        tabs[1] = await clients[1].open(code);
        await settle(tabs);
      } else await send(tab, offerOf(tab) ?? { event: 'flip' });
      stages.add(stateOf(server).stage);
      for (const [index, each] of tabs.entries()) {
        expectNoLeak(each.frames.slice(read.get(each)).join(''), index + 1);
        read.set(each, each.frames.length);
        if (step % 35 === 0) expectNoLeak((await (visitors[index] as Client).get(`/m/${code}/watch`)).body, index + 1);
      }
    }
    expect([...stages].sort()).toEqual(['dealt', 'finished', 'paused', 'racing']);
    expect(seen).toBeGreaterThan(500);
  });

  it('gets one small frame for a play', async () => {
    const { tabs, send, start } = await seatTwo(OPEN);
    await start();
    const before = tabs.map(({ frames }) => frames.length);
    await send(tabs[0], { event: 'play_card', card: '7H' });
    const sent = tabs.map(({ frames }, index) => frames.slice(before[index]));
    expect(sent.map((frames) => frames.length)).toEqual([1, 1]);
    for (const [frame] of sent) expect(frame?.length).toBeLessThan(1000);
  });
});

describe('a move that is wrong, late or malformed', () => {
  it.each([
    [{ event: 'play_card', card: '2C' }, /does not fit/],
    [{ event: 'play_card', card: '7H', pile: '1' }, /got there first/],
    [{ event: 'play_card', card: 'AD' }, /do not hold that card/],
    [{ event: 'play_card', card: 'QD', prompt: '1.1' }, /moved on/],
    [{ event: 'play_card', card: 'QD', pile: 3 }, /could not understand/],
    [{ event: 'play_card', card: ['QD'] }, /could not understand/],
    [{ event: 'flip' }, /you still have a card/],
    [{ event: 'ready' }, /already on/],
  ])('such as %j is answered to its sender alone, and changes nothing', async (frame, message) => {
    const { server, tabs, send, start } = await seatTwo(OPEN);
    await start();
    await send(tabs[1], { event: 'play_card', card: '5C' });
    const before = server.match;
    await send(tabs[0], frame);
    expect([tabs[0].notice, tabs[1].notice]).toEqual([expect.stringMatching(message), undefined]);
    expect(server.match).toBe(before);
  });

  it('such as a flip resent after it happened does not ask for the next', async () => {
    const { server, tabs, send, start } = await seatTwo(['2C 2D 2H 2S TS', 'TC TD TH 8C 8D', '6S / 5D 3D', 'KS / QD']);
    await start();
    const flip = { event: 'flip', prompt: tabs[0].prompt };
    for (const tab of [...tabs, tabs[0]]) await send(tab, flip);
    expect(tabs[0].notice).toMatch(/moved on/);
    expect(tabs[0].page.values('#play button')).toEqual(['flip']);
    expect(stateOf(server).agreed).toEqual([]);
  });
});

describe('the table', () => {
  it('announces a dead position, then deals again', async () => {
    fakeTimers();
    const dead: Deal = ['2C 2D 2H 2S 3C', '3D 3H 3S 4C 4D', '7C / 7D 7H 7S 8C 8D', '9C / 9D 9H 9S TC TD'];
    const { tabs, start } = await seatTwo(dead, '1', []);
    await start();
    expect(tabs[0].page.textOf('#news')).toMatch(/No flip could ever/);
    for (const ms of [race.pingMs, 1000]) await passTime(ms, tabs);
    expect([tabs[0].page.hook('stage'), tabs[0].page.hook('round')]).toEqual(['dealt', '1']);
  });

  it('gives a walkover to the player who stayed, and records it', async () => {
    fakeTimers();
    const { site, server, clients, tabs, start } = await seatTwo(OPEN, '3');
    await start();
    raceUntil(server, ({ round }) => round === 2, 2);
    await closeTab(site, tabs[1]);
    const claim = { event: 'vote', seat: 2, choice: 'walkover' };
    await act(tabs[0], claim);
    expect(tabs[0].page.hook('phase')).toBe('playing');
    for (let ms = 0; ms < GRACE_MS; ms += race.pingMs) await passTime(race.pingMs, [tabs[0]]);
    await act(tabs[0], claim);
    expect(tabs[0].page.textOf('#review')).toMatch(/Mila wins by walkover/);

    const record = `/r/${server.room.playthroughId}`;
    const { page } = await clients[0].get(record);
    expect(page.all('thead th').map(({ text }) => text)).toEqual(['Round', 'Mila', '=Đorđe <b>']);
    expect((await clients[0].get(`${record}/sheet.csv`)).body.trim().split('\r\n')).toEqual([
      '"Round","Winner","Cards left: Mila","Cards left: =Đorđe <b>"',
      `1,"'=Đorđe <b>",${stateOf(server).results[0]?.left},0`,
      '"Walkover","Mila","",""',
    ]);
  });

  it('is paused after a restart, with every card where it was', async () => {
    const { site, code, server, clients, start } = await seatTwo(OPEN);
    await start();
    make(server, '1:7H 2:AD');
    const { layout } = stateOf(server);
    await site.app.close();
    const again = await openSite(['--data-dir', site.dataDir as string, '--port', `${site.port}`]);
    const tab = await clients[0].open(code);
    const found = await again.registry.find(code);
    expect([tab.page.hook('stage'), found.ok && stateOf(found.value).layout]).toEqual(['paused', layout]);
  });
});

describe('the tutorial', () => {
  async function tutor(deal: Deal, level = 'easy') {
    fakeTimers();
    const { server, tab } = await playNow(await openSite([], { random: stacked(deal) }), { game: 'speed', level });
    make(server, '1:ready');
    await vi.advanceTimersByTimeAsync(BOT_READY_MS);
    await tab.settle();
    return { server, tab, advice: () => tab.page.textOf('#play p') };
  }

  it.each([
    [['5H 2C 2D 2H 2S', '', '6S', 'JS'], /5 of hearts goes on the 6 of spades: one lower/],
    [['2H 9C 9D 9H 9S', '', 'AS', 'JS'], /ace and 2 are neighbours/],
    [['2H 9C 9D 9H 9S', '7C', '6S', 'JS'], /Nothing of yours fits/],
    [STUCK, /Ask for two new cards/],
  ])('explains %j', async (deal, words) => {
    expect((await tutor(deal as Deal)).advice()).toMatch(words);
  });

  it('moves on through its lessons as the cards go', async () => {
    const run = '2C 3C 4C 5C 6C / 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D';
    const { server, tab } = await tutor([run, '', 'AS', 'JS']);
    const lessons = new Set<string | undefined>();
    for (const card of run.replace('/ ', '').split(' ').slice(0, -1)) {
      lessons.add(tab.page.textOf('#play small')?.split(' ').slice(0, 2).join(' '));
      make(server, `1:${card}>1`);
      await tab.settle();
    }
    expect([...lessons]).toEqual(['Drag it', 'Your draw', 'There are', 'Look for']);
    expect(tab.page.textOf('#play small')).toMatch(/Play these and you win/);
  });

  it('is not given against a quicker bot', async () => {
    expect((await tutor(OPEN, 'medium')).advice()).toBe('');
  });
});

it.each(['en', 'sr-Latn', 'sr-Cyrl'])('the rules page states the wait for a walkover in %s', async (language) => {
  const { status, page } = await new Client((await openSite()).port).get('/rules/speed', {
    'accept-language': language,
  });
  expect([status, page.values('html', 'lang')]).toEqual([200, [language]]);
  expect(page.textOf('article')).toContain(' 30 ');
});
