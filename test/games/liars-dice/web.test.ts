import { describe, expect, it } from 'vitest';
import { MANNERS } from '../../../src/core/game.ts';
import type { DiceState } from '../../../src/games/liars-dice/rules/state.ts';
import { unwrap } from '../../match/table.ts';
import { act, Client, type Frame, type Tab } from '../../support/client.ts';
import { parseMarkup } from '../../support/markup.ts';
import { openSite } from '../../web/friends.ts';

const NAMES = ['Ana', '<b>Boris</b>', '=Ceca'];

/** A started game. The tabs are the players', and then a spectator's. */
async function startGame(form: Record<string, string>, names = NAMES) {
  const site = await openSite(['--no-rate-limit']);
  const host = new Client(site.port);
  const code = await host.create(names[0] as string, { game: 'liars-dice', ...form });
  const players = [await host.open(code)];
  for (const nickname of names.slice(1)) {
    const guest = new Client(site.port);
    if (form.manner === 'one-device') await act(players[0] as Tab, { event: 'add_player', nickname });
    else players.push(await guest.join(code, nickname).then(() => guest.open(code)));
  }
  const tabs = [...players, await new Client(site.port).open(code)];
  for (const tab of players) await act(tab, { event: 'ready' }, tabs);
  const server = unwrap(await site.registry.find(code));
  const mover = () => players.find(({ prompt }) => prompt) as Tab;
  return {
    host,
    code,
    server,
    tabs,
    mover,
    state: () => server.match.playthrough?.state as DiceState,
    send: (frame: Frame, tab = mover()) => act(tab, { prompt: tab.prompt, ...frame }, tabs),
  };
}

/** Raises by one up to three, and then challenges, using only what the page offers. */
function offerOf({ page }: Tab): Frame {
  const [count] = page.values('#count option');
  if (count && Number(count) <= 3) return { event: 'bid', count, face: page.values('input[checked]')[0] };
  return { event: page.values('#play button[name=event]').at(-1) };
}

describe.each(MANNERS)('a whole game, %s', (manner) => {
  it('never sends a die that its reader may not see', async () => {
    const { host, code, tabs, state, send, mover } = await startGame({ manner, rounds: '4' });
    const read = tabs.map(() => 0);
    let handsSeen = 0;
    for (let step = 0; step < 100; step++) {
      const { stage, cups, turn, lifted, reveals, opening, seats } = state();
      const throws = seats.map((seat) => opening.rolls.flat().filter((each) => each.seat === seat));
      const open = reveals.at(-1)?.cups ?? throws.map((own) => own.map(({ face }) => face));
      const seatOf = (index: number) => (manner === 'one-device' ? lifted && turn : index + 1);
      const check = (html: string, index: number) => {
        const seat = stage === 'bidding' && index < tabs.length - 1 && seatOf(index);
        const page = parseMarkup(html);
        const hand = page.values('#hand [data-die]', 'data-die').join();
        if (hand) expect([hand, page.hook('hand')]).toEqual([seat && cups[seat - 1]?.join(), hand]);
        if (hand) handsSeen++;
        // Whatever other dice there are must be the last ones shown to all, whole and in order.
        const others = page.values('[data-die]', 'data-die').length - page.all('#hand [data-die]').length;
        const shown = ['#cups', '#news', '#review', '#last-reveal']
          .map((id) => page.values(`${id} [data-die]`, 'data-die'))
          .filter((dice) => dice.length > 0);
        for (const dice of shown) expect(dice.join()).toBe(open.join());
        expect(others).toBe(shown.flat().length);
        if (stage === 'bidding') expect(page.has('#cups [data-die]')).toBe(false);
      };
      for (const [index, tab] of tabs.entries()) {
        for (const frame of tab.frames.slice(read[index])) check(frame, index);
        read[index] = tab.frames.length;
      }
      check((await host.get(`/m/${code}`)).body, 0);
      if (stage === 'finished') break;
      await send(offerOf(mover()));
    }
    expect(handsSeen).toBeGreaterThan(10);
    expect(tabs.map(({ page }) => `${page.hook('phase')} ${page.hook('totals')}`)).toEqual(
      tabs.map(() => `finished ${state().beers}`),
    );
  });
});

it.each(MANNERS)('one person plays a whole game against a bot of each level, %s', async (manner) => {
  const site = await openSite(['--no-rate-limit', '--pace', '0']);
  const client = new Client(site.port);
  const tab = await client.open(await client.create('Ana', { game: 'liars-dice', manner, rounds: '5' }));
  for (const level of ['easy', 'medium', 'expert']) await act(tab, { event: 'add_bot', level });
  await act(tab, { event: 'ready' });
  const isOver = () => tab.page.hook('phase') === 'finished';
  for (let step = 0; step < 100 && !isOver(); step++) {
    await tab.until(() => isOver() || tab.prompt !== undefined);
    if (!isOver()) await act(tab, { ...offerOf(tab), prompt: tab.prompt });
  }
  const beers = tab.page.hook('totals')?.split(',').map(Number) ?? [];
  expect([isOver(), beers.length, beers.reduce((sum, each) => sum + each), tab.notice]).toEqual([
    true,
    4,
    5,
    undefined,
  ]);
});

describe('a wrong move', () => {
  it.each([
    [{ event: 'bid', count: '2', face: '6' }, 'must be higher than the last'],
    [{ event: 'bid', count: '16', face: '6' }, 'not that many dice'],
    [{ event: 'bid', count: '0', face: '6' }, 'at least one die'],
    [{ event: 'bid', count: '3', face: '7' }, 'faces 1 to 6'],
    [{ event: 'bid', count: 'three', face: '6' }, 'could not understand'],
    [{ event: 'challenge', prompt: '1.1.0' }, 'moved on'],
    [{ event: 'ready' }, 'already begun'],
    [{ event: 'lift' }, 'no cover'],
    [{ event: 'play_on' }, 'nothing to take back'],
  ])('%j is told why, and changes nothing', async (frame, reason) => {
    const { state, send, mover, tabs } = await startGame({ manner: 'leisure' });
    await send({ event: 'bid', count: 2, face: 3 });
    const before = state();
    await send(frame);
    expect(mover().notice).toContain(reason);
    expect(tabs.filter(({ notice }) => notice)).toHaveLength(1);
    expect(state()).toBe(before);
  });
});

it('offers only the legal counts, and at the ceiling only the challenge', async () => {
  const { send, mover } = await startGame({ manner: 'leisure' });
  expect(mover().page.values('#play button[name=event]')).toEqual(['bid']);
  await send({ event: 'bid', count: 12, face: 3 });
  expect(mover().page.values('#count option')).toEqual(['13', '14', '15']);
  await send({ event: 'bid', count: 15, face: 3 });
  expect(mover().page.values('#play button[name=event]')).toEqual(['challenge']);
});

it('sends no larger frames in round 150 than in round 30', async () => {
  const { send, tabs } = await startGame({ manner: 'leisure' }, NAMES.slice(0, 2));
  const sizes: number[] = [];
  for (let round = 0; round < 150; round++) {
    await send({ event: 'bid', count: 10, face: 3 });
    await send({ event: 'challenge' });
    sizes.push(tabs.at(-1)?.frames.at(-1)?.length as number);
  }
  expect(Math.max(...sizes.slice(-20))).toBeLessThan(1.05 * Math.max(...sizes.slice(10, 30)));
});

it('keeps a record of every round, as a page and as CSV', async () => {
  const { host, server, state, send, mover } = await startGame({ manner: 'leisure', rounds: '12' });
  while (state().stage !== 'finished') await send(offerOf(mover()));
  const { page } = await host.get(`/r/${server.room.playthroughId}`);
  expect(page.all('[aria-label] tbody tr')).toHaveLength(12);
  expect(page.text).toContain('<b>Boris</b>');

  const lines = (await host.get(`/r/${server.room.playthroughId}/sheet.csv`)).body.trim().split('\r\n');
  const { bid, found, loser } = state().reveals[0] ?? expect.unreachable();
  expect(lines[0]).toBe(`"Round","Bidder","Count","Face","Challenger","Found","Ana","<b>Boris</b>","'=Ceca"`);
  expect(lines[1]?.replace(/"[^"]*",/g, '')).toBe(
    `1,3,${bid.face},${found},${[1, 2, 3].map((seat) => +(seat === loser))}`,
  );
  expect(lines.slice(13)).toEqual([`"Total","","","","","",${state().beers}`]);
});

it.each([
  ['en', 'The challenge'],
  ['sr-Latn', 'Osporavanje'],
  ['sr-Cyrl', 'Оспоравање'],
])('explains how to play in %s', async (language, heading) => {
  const site = await openSite();
  const { page } = await new Client(site.port, { 'accept-language': language }).get('/rules/liars-dice');
  expect(page.all('h2').map(({ text }) => text)).toContain(heading);
  expect(page.values('[data-counted]', 'data-counted')).toEqual(['1', '2', '3', '4']);
});
