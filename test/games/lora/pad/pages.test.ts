import { describe, expect, it } from 'vitest';
import type { PadState } from '../../../../src/games/lora/rules/pad/state.ts';
import { fakeTheClock, temporaryFolder } from '../../../match/table.ts';
import { act, Client, type Frame } from '../../../support/client.ts';
import type { TestSite } from '../../../support/site.ts';
import { openSite } from '../../../web/friends.ts';
import { nextMove } from './moves.ts';

fakeTheClock();

const NAMES = { 'name-1': 'Ana', 'name-2': ' Boris  ', 'name-3': '<b>Ceca</b>', 'name-4': 'Ђорђе' };
const TIDY = ['Ana', 'Boris', '<b>Ceca</b>', 'Ђорђе'];
const FIRST_DEAL = { event: 'move', do: 'enter', deal: 1, contract: 'minimum', counts: [0, 3, 4, 1] };

async function openPad(site: TestSite, form: Record<string, string> = {}) {
  const client = new Client(site.port);
  const code = (await client.post('/pad', { ...NAMES, ...form })).headers.location.slice('/m/'.length);
  const [keeper, follower] = [await client.open(code), await new Client(site.port).open(code)];
  const server = site.registry.awake(code);
  const send = (frame: Frame) => act(keeper, { prompt: keeper.prompt, ...frame }, [follower]);
  const finish = async () => {
    for (let moves = 0; moves < 40 && server.room.phase === 'playing'; moves++)
      await send(nextMove(server.match.playthrough.state as PadState));
  };
  return { client, code, keeper, follower, server, send, finish };
}

describe('the start page', () => {
  it('asks for four names, and offers the rules that matter at a real table', async () => {
    const { page } = await new Client((await openSite()).port).get('/pad');
    const fields = page.values('form[action="/pad"] [name]', 'name');
    expect(fields).toEqual(
      expect.arrayContaining([...Object.keys(NAMES), 'leader-chooses', 'double-king', 'points-queens']),
    );
    expect(fields.filter((name) => ['early-end', 'manner', 'public', 'clock'].includes(name))).toEqual([]);
  });

  it('opens a sheet with those names at once, and never lists it', async () => {
    const site = await openSite();
    const { server, keeper } = await openPad(site, { public: 'on' });
    expect(server.room).toMatchObject({ game: 'lora-pad', phase: 'playing', names: TIDY, isPublic: false });
    expect(keeper.page.all('.pad-sheet thead .headed').map(({ text }) => text)).toEqual(TIDY);
    expect(keeper.page.textOf('.turns b')).toBe('Ana deals');
  });

  it.each([
    [{ 'name-3': ' ' }, 400, 'Type all four names.', ['name-3']],
    [{ 'name-4': 'ANA' }, 409, 'Two players have the same name. Add a letter to one of them.', ['name-4']],
    [{ 'name-2': 'x'.repeat(21) }, 400, 'That name is too long: 20 characters is the most.', ['name-2']],
    [{ 'points-queens': '0' }, 400, expect.stringMatching(/points.*whole number/i), []],
  ])('refuses %o with the reason, and keeps what was typed', async (change, status, alert, faulty) => {
    const typed = { ...NAMES, 'double-king': 'on', ...change };
    const answer = await new Client((await openSite()).port).post('/pad', typed);
    expect(answer).toMatchObject({ status, alert });
    expect(answer.page.values('.four-names input')).toEqual(Object.keys(NAMES).map((field) => typed[field]));
    expect(answer.page.values('.four-names [aria-invalid]', 'name')).toEqual(faulty);
    expect(answer.page.has('[name=double-king][checked]')).toBe(true);
  });

  it('remembers the names and rules of the last pad, but takes none of them for the keeper’s nickname', async () => {
    const { client } = await openPad(await openSite(), { 'sixth-trick': 'on' });
    const { page } = await client.get('/pad');
    expect([page.values('.four-names input'), page.has('[name=sixth-trick][checked]')]).toEqual([TIDY, true]);
    expect((await client.get('/')).page.values('[name=nickname]')).toEqual(['']);
  });

  it('is filled in from its address, and is where the pad’s page as a game leads', async () => {
    const client = new Client((await openSite()).port);
    expect((await client.get('/pad?name-2=Vuk')).page.values('.four-names input')).toEqual(['', 'Vuk', '', '']);
    expect((await client.get('/games/lora-pad')).headers.location).toBe('/pad');
  });
});

describe('a follower', () => {
  it('comes straight to the sheet by the link, or by the code with or without a nickname', async () => {
    const site = await openSite();
    const { code, server } = await openPad(site);
    const visitor = new Client(site.port);
    for (const nickname of ['', 'Ema'])
      expect((await visitor.join(code.toLowerCase(), nickname)).headers.location).toBe(`/m/${code}`);
    const { page } = await visitor.get(`/m/${code}`);
    expect([page.hook('deal'), page.has('#entry, #enter, [data-entry], #end-early')]).toEqual(['1', false]);
    expect(server.room.names).toEqual(TIDY);
  });

  it('sees each entry and each correction, and can write neither', async () => {
    const { follower, send, keeper } = await openPad(await openSite());
    await act(follower, { ...FIRST_DEAL, prompt: keeper.prompt });
    expect(follower.notice).toBe('Only the device that keeps this pad can write on it.');
    await send(FIRST_DEAL);
    expect([follower.page.hook('totals'), follower.page.hook('contract')]).toEqual(['0,3,4,1', 'maximum']);
    await send({ ...FIRST_DEAL, do: 'correct', counts: [0, 3, 5, 0] });
    expect([follower.page.hook('totals'), follower.page.textOf('.amended')]).toEqual([
      '0,3,5,0',
      'Deal 1 was corrected.',
    ]);
    expect(follower.page.all('[data-corrected] s').map(({ text }) => text)).toEqual(['was +4', 'was +1']);
  });
});

describe('the keeper', () => {
  it('enters nothing twice with a frame that is sent twice', async () => {
    const { keeper, send, server } = await openPad(await openSite(), { contracts: 'minimum' });
    const frame = { ...FIRST_DEAL, prompt: keeper.prompt };
    await send(frame);
    await send(frame);
    await send({ ...frame, deal: 2 });
    expect((server.match.playthrough.state as PadState).entries).toHaveLength(1);
  });

  it('finds the sheet as it was after a restart, corrections included', async () => {
    const flags = ['--data-dir', temporaryFolder()];
    const before = await openSite(flags);
    const { code, client, send, keeper, follower } = await openPad(before);
    await send(FIRST_DEAL);
    await send({ ...FIRST_DEAL, do: 'correct', counts: [0, 3, 5, 0] });
    await Promise.all([keeper.close(), follower.close()]);
    const returning = new Client((await openSite(flags)).port);
    for (const [name, value] of client.cookies) returning.cookies.set(name, value);
    const { page, prompt } = await returning.open(code);
    expect([page.all('.pad-sheet'), prompt]).toEqual([keeper.page.all('.pad-sheet'), keeper.prompt]);
  });

  it('ends in the podium, the chart and the CSV, and has a rematch at one press', async () => {
    const { client, send, finish, follower, server } = await openPad(await openSite(), {
      contracts: 'queens,maximum',
      dealers: '1',
    });
    await finish();
    expect([follower.page.textOf('.standings h2'), follower.page.has('.chart')]).toEqual([
      expect.stringContaining('Ana'),
      true,
    ]);
    const record = `/r/${server.room.playthroughId}`;
    expect((await client.get(record)).page.hook('totals')).toBe('-3,6,-2,-1');
    expect((await client.get(`${record}/sheet.csv`)).body.split('\r\n').slice(1, 4)).toEqual([
      '1,"Queens","Ana",0,6,2,0',
      '2,"Maximum","Boris",-3,0,-4,-1',
      '"Total","","",-3,6,-2,-1',
    ]);
    await send({ event: 'rematch', everyone: 'on' });
    expect([follower.page.hook('totals'), follower.page.hook('dealer')]).toEqual(['0,0,0,0', '2']);
  });

  it('is credited with no result, no win and no turn', async () => {
    const { client, send, finish } = await openPad(await openSite(), { contracts: 'queens,maximum', dealers: '1' });
    const home = async () => (await client.get('/')).page;
    const running = await home();
    expect([running.textOf('.history .state'), running.has('[data-awaiting]')]).toEqual(['Deal 1 of 2', false]);
    await finish();
    await send({ event: 'rematch' });
    await send({ event: 'motion', motion: 'end' });
    const page = await home();
    expect(
      page
        .all('.history .state')
        .map(({ text }) => text)
        .sort(),
    ).toEqual(['You kept the score', 'You kept the score; ended early']);
    expect(page.has('.history .icon-crown, #own-matches .ledger')).toBe(false);
  });
});
