import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STAGES } from '../../../../src/games/lora/learning/growing.ts';
import { EMPTY_LAYOUT, laid, playableInLayout } from '../../../../src/games/lora/rules/layout.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import type { GameServer } from '../../../../src/match/actor/game-server.ts';
import { journalPath, unwrap } from '../../../match/table.ts';
import { playUntil } from '../../../support/autoplay.ts';
import { type Answer, act, Client, type Tab } from '../../../support/client.ts';
import type { TestSite } from '../../../support/site.ts';
import { openSite, playNow, seatFriends } from '../../../web/friends.ts';

const AT_ONCE = ['--pace', '0', '--no-rate-limit'];
const OFFER = '#lessons-offer';

const codeOf = ({ headers }: Answer): string => headers.location?.slice('/m/'.length) ?? '';
const stateOf = ({ match }: GameServer): LoraState => match.playthrough?.state as LoraState;

async function sitDown(
  site: TestSite,
  path: string,
  form: Record<string, string> = {},
  client = new Client(site.port),
) {
  const code = codeOf(await client.post(path, form));
  return { client, code, server: unwrap(await site.registry.find(code)), tab: await client.open(code) };
}

async function playOut(tab: Tab): Promise<void> {
  for (;;) {
    await tab.until(() => tab.offer !== undefined || tab.page.hook('phase') === 'finished');
    if (!tab.offer) return;
    await act(tab, tab.offer);
  }
}

/** Four friends, in the middle of their second deal. */
async function secondDeal(site: TestSite) {
  const { server } = await seatFriends(site);
  playUntil(server, ({ number, deal }) => number === 2 && deal.turns.length === 9);
  await site.services.saved();
  return { server, form: { playthrough: server.room.playthroughId as string, deal: '1', step: '21', seat: '3' } };
}

describe('an arranged table', () => {
  it('sends no hidden card, and nothing that leads to one, until its end', async () => {
    const site = await openSite(['--no-rate-limit']);
    const { form } = await secondDeal(site);
    const { client, code, server, tab } = await sitDown(site, '/learn/retry', { ...form, step: '0', seat: '2' });
    const stranger = new Client(site.port);
    const pages = [client.get(`/m/${code}`), stranger.get(`/m/${code}`), stranger.get(`/m/${code}/watch`)];
    const sent = [...(await Promise.all(pages)).map(({ body }) => body), ...tab.frames].join();
    const hidden = stateOf(server).deal.hands.toSpliced(1, 1).flat();
    expect([tab.hand.length, hidden.length, hidden.filter((card) => new RegExp(`[" ]${card}[" ]`).test(sent))]).toEqual(
      [8, 24, []],
    );
    expect(sent).not.toContain(form.playthrough);
  });

  it('stays out of the list of matches, the record and circles, and has no lobby', async () => {
    const site = await openSite(AT_ONCE);
    const { form } = await secondDeal(site);
    const { client, code, server, tab } = await sitDown(site, '/learn/retry', { ...form, public: 'on' });
    await playOut(tab);
    await act(tab, { event: 'motion', motion: 'lobby' });
    expect([tab.notice, server.room.phase, server.room.isPublic]).toEqual([
      expect.stringContaining('no lobby'),
      'finished',
      false,
    ]);
    const founding = await client.post(`/m/${code}/circle`, { name: 'Club', nickname: 'Ana' });
    expect([founding.status, await server.enrol('club')]).toEqual([409, { ok: false, refusal: 'arranged-table' }]);
    await site.services.saved();
    expect((await site.services.players.summaryOf(server.match.seats[2]?.player as string)).games).toEqual([]);
  });

  it('cannot be asked for by the ordinary forms, whose journals stay in format 2', async () => {
    const site = await openSite(AT_ONCE);
    const { code, server } = await playNow(site, { arrangement: '{"kind":"lessons","from":1}', lesson: '1' });
    const [header] = readFileSync(journalPath(site.dataDir, code), 'utf8').split('\n');
    expect([stateOf(server).arranged !== undefined, Object.keys(JSON.parse(header as string))]).toEqual([
      false,
      ['version', 'game', 'options', 'at'],
    ]);
    expect(header).toContain('"version":2');
  });

  it('goes on after a restart, at the same sentence, and gives no hints in a lesson', async () => {
    const site = await openSite(AT_ONCE);
    const { client, code, tab } = await sitDown(site, '/learn/lessons', { lesson: ' 3 ' });
    await act(tab, { event: 'hint' });
    expect([tab.notice, tab.page.has('#hint')]).toEqual([expect.any(String), false]);
    await act(tab, { event: 'play_card', card: '9S', prompt: tab.prompt });
    await tab.until(() => tab.page.hook('lesson') === 'queens-2');
    await tab.close();
    await site.app.close();

    const again = new Client((await openSite([...AT_ONCE, '--data-dir', site.dataDir])).port);
    for (const [name, value] of client.cookies) again.cookies.set(name, value);
    expect((await again.get('/learn')).page.textOf('#take-lessons')).toBe('Go on with lesson 3');
    expect(codeOf(await again.post('/learn/lessons'))).toBe(code);
    expect((await again.open(code)).page.hook('lesson')).toBe('queens-2');
  });
});

describe('the forms', () => {
  it('name what is wrong with them, and make no table', async () => {
    const site = await openSite(AT_ONCE);
    const { form } = await secondDeal(site);
    const cases: [string, Record<string, string>, number, string][] = [
      ['retry', { ...form, deal: '2', step: '0' }, 404, 'only once it is over'],
      ['retry', { ...form, playthrough: 'x'.repeat(21) }, 404, 'no such replay'],
      ['retry', { ...form, seat: '5' }, 400, 'seat from 1 to 4'],
      ['retry', { ...form, step: '-1' }, 400, 'whole number'],
      ['retry', {}, 400, 'whole number'],
      ['retry', { ...form, step: '32' }, 400, 'nothing left to play'],
      ['lessons', { lesson: '8' }, 400, 'from 1 to 7'],
      ['lessons', { lesson: 'first' }, 400, 'from 1 to 7'],
      ['practice', { contract: 'queens,hearts' }, 400, 'no such contract'],
    ];
    for (const [path, fields, status, words] of cases)
      expect(await new Client(site.port).post(`/learn/${path}`, fields)).toMatchObject({
        status,
        alert: expect.stringContaining(words),
      });
    expect(site.registry.size).toBe(1);
  });

  it('make one table for a double click, and a new one once the player has moved', async () => {
    const site = await openSite(AT_ONCE);
    const { form } = await secondDeal(site);
    const client = new Client(site.port);
    await client.get('/');
    const [first, second] = (
      await Promise.all([client.post('/learn/retry', form), client.post('/learn/retry', form)])
    ).map(codeOf);
    expect([second, site.registry.size]).toEqual([first, 2]);
    await playOut(await client.open(first as string));
    expect(codeOf(await client.post('/learn/retry', form))).toMatch(new RegExp(`^(?!${first})\\w{6}$`));
  });

  it('keep to the limit on new tables', async () => {
    const site = await openSite();
    let answer = await new Client(site.port).post('/learn/lessons');
    for (let more = 0; more < 150 && answer.status === 303; more++)
      answer = await new Client(site.port).post('/learn/lessons');
    expect([answer.status, answer.alert]).toEqual([429, (await new Client(site.port).post('/play')).alert]);
  });

  it('make practice an ordinary game of one contract, which changes no remembered option', async () => {
    const site = await openSite(AT_ONCE);
    const { server, tab } = await sitDown(site, '/learn/practice', { contract: 'Queens ' });
    await playOut(tab);
    await site.services.saved();
    const { games, options } = await site.services.players.summaryOf(server.match.seats[0]?.player as string);
    expect([stateOf(server).arranged !== undefined, server.room.coached, options]).toEqual([false, true, {}]);
    expect(games).toMatchObject([{ outcome: { endedEarly: false, parts: { queens: { length: 4 } } } }]);
  });
});

describe('the offer of lessons', () => {
  const isOffered = async (client: Client, path: string): Promise<boolean> => (await client.get(path)).page.has(OFFER);

  it.each(['decline', 'lessons'])('ends with a post to /learn/%s', async (answer) => {
    const site = await openSite(AT_ONCE);
    const client = new Client(site.port);
    expect(await isOffered(client, '/')).toBe(true);
    expect((await client.post(`/learn/${answer}`, { back: '//elsewhere' })).headers.location).toMatch(/^\/(m\/\w+)?$/);
    const { code } = await playNow(site, {}, client);
    expect([await isOffered(client, '/'), await isOffered(client, `/m/${code}`)]).toEqual([false, false]);
  });

  it('is made once at the table of Play now', async () => {
    const { client, code } = await playNow(await openSite(AT_ONCE));
    expect([
      await isOffered(client, `/m/${code}`),
      await isOffered(client, `/m/${code}`),
      await isOffered(client, '/'),
    ]).toEqual([true, false, false]);
  });

  it('waits for the end of a game with friends, and is not made to a regular', async () => {
    const site = await openSite(AT_ONCE);
    const guest = new Client(site.port);
    const invite = await guest.get(`/m/${await new Client(site.port).create('Mila')}`);
    expect([invite.page.has('.primer'), invite.page.has(OFFER)]).toEqual([true, false]);

    const { code, server, clients, tabs } = await seatFriends(site, {
      options: { contracts: 'minimum', dealers: '1' },
    });
    const { page } = await clients[1].get(`/m/${code}`);
    expect([page.all(OFFER).length, page.all(`.finale ${OFFER}`).length]).toEqual([1, 1]);
    for (const isStillNew of [true, false]) {
      playUntil(server, ({ stage }) => stage === 'finished');
      await site.services.saved();
      expect(await isOffered(clients[1], '/')).toBe(isStillNew);
      for (const tab of tabs) await act(tab, { event: 'rematch' });
    }
  });
});

it('the rules page shows a layout that the rules allow, only where the layout is played', async () => {
  let layout = EMPTY_LAYOUT;
  for (const card of Object.values(STAGES).flat()) {
    expect(playableInLayout([card], layout)).toEqual([card]);
    layout = laid(layout, card);
  }
  const client = new Client((await openSite()).port);
  const { page } = await client.get('/rules');
  expect(page.values('.growing .best', 'data-card')).toEqual(['QS', 'KS', '7S']);
  expect((await client.get('/rules?preset=tricks-only')).page.has('.growing')).toBe(false);
});
