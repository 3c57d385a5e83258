import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Key } from '../../../src/i18n/translate.ts';
import { fakeTheClock } from '../../match/table.ts';
import { Client } from '../../support/client.ts';
import type { Markup } from '../../support/markup.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { openSite, playNow } from '../friends.ts';

fakeTheClock();

const OTHERS = CATALOG.slice(1).filter(({ game }) => !game.padOf);

/** What the page's radios and menus would send, a loadout aside. */
function chosenIn(page: Markup): Record<string, string | undefined> {
  const radios = page
    .all('[type=radio][checked]:not([name=deck], [name=allow])')
    .map(({ attributes }) => [attributes.name, attributes.value]);
  const menus = page.all('select').map((menu) => [menu.attributes.name, menu.values('option[selected]')[0]]);
  return Object.fromEntries([...radios, ...menus]);
}

it('the home page has my matches, one form, a tile for each other game and then the public tables', async () => {
  const { page } = await new Client((await openSite()).port).get('/');
  const parts = ['running', 'own-matches', 'door', 'speed', 'liars-dice', 'crystecks', 'public-tables'];
  expect(page.values('[id]', 'id').filter((id) => parts.includes(id))).toEqual(parts);
  expect(page.values('#door form, form#door', 'action')).toEqual(['/matches']);
  expect(page.all('[name=nickname]')).toHaveLength(1);
  expect(page.values('article a', 'href')).toEqual([
    '/games/speed',
    '/games/liars-dice',
    '/games/crystecks',
    '/games/hover-duel',
  ]);
});

it('the front door’s own page is the home page, and an unknown game has none', async () => {
  const client = new Client((await openSite()).port);
  expect(await client.get('/games/lora')).toMatchObject({ status: 302, headers: { location: '/' } });
  expect((await client.get('/games/chess')).status).toBe(404);
});

describe.each(OTHERS.map((each) => [each.game.id, each] as const))('the page of %s', (id, { game, presenter }) => {
  const lastValues = Object.fromEntries((presenter.selections ?? []).map(({ name, values }) => [name, values.at(-1)]));
  const form = { game: id, ...lastValues } as Record<string, string>;
  const level = game.bots?.levels[0] as string;
  const own = `/games/${id}`;

  it('presents the game in every language, with its usual options chosen', async () => {
    const { port } = await openSite();
    const usual = Object.entries(game.parseOptions({}) as object)
      .filter(([name]) => !presenter.ticks?.includes(name))
      .map(([name, value]) => [name, `${value}`]);
    for (const t of Object.values(TRANSLATORS)) {
      const client = new Client(port, { 'accept-language': t.language });
      const [{ page: home }, { page }] = [await client.get('/'), await client.get(own)];
      expect([home.textOf(`#${id} h3`), page.textOf('h1')]).toEqual(Array(2).fill(t(`${id}.name` as Key)));
      for (const text of [home.textOf(`#${id}`), page.text]) expect(text).toContain(t(`${id}.about` as Key));
      expect(page.has(`main a[href=/rules/${id}]`)).toBe(true);
      expect(chosenIn(page)).toEqual({
        ...Object.fromEntries(usual),
        clock: game.race ? undefined : '0',
        level: game.bots?.usual,
      });
    }
  });

  it.each(['/matches', '/play'])('remembers the options sent to %s, for this game alone', async (path) => {
    const client = new Client((await openSite()).port);
    const elsewhere = ['/', ...OTHERS.map((each) => `/games/${each.game.id}`).filter((each) => each !== own)];
    const chosenElsewhere = () => Promise.all(elsewhere.map(async (each) => chosenIn((await client.get(each)).page)));
    const before = await chosenElsewhere();
    expect((await client.post(path, { ...form, nickname: 'Mila', public: 'on', level })).status).toBe(303);
    const { page } = await client.get(own);
    expect(chosenIn(page)).toMatchObject(lastValues);
    expect(page.values('[name=nickname]')).toEqual(['Mila']);
    expect(page.has('[name=public][checked]')).toBe(false);
    expect((await client.get('/')).page.textOf('#running b')).toBe(TRANSLATORS.en(`${id}.name` as Key));
    expect(await chosenElsewhere()).toEqual(before);
  });

  it.each(['/matches', '/play'])('gets back what %s refused, with the reason', async (path) => {
    const typed = { ...form, nickname: 'x'.repeat(21), level, public: 'on' };
    const { status, page } = await new Client((await openSite()).port).post(path, typed);
    expect([status, page.all('[role=alert]').length]).toEqual([400, 1]);
    expect(page.textOf('[role=alert]')).toContain('too long');
    expect(page.values('[autofocus]')).toEqual([typed.nickname]);
    expect(page.values('[name=nickname]')).toEqual([typed.nickname]);
    expect(chosenIn(page)).toEqual({ ...lastValues, clock: game.race ? undefined : '0', level: typed.level });
    expect(page.has('[name=public][checked]')).toBe(true);
    expect([page.values('[name=game]'), page.values('[name=back]')]).toEqual([[id], [own]]);
  });

  it('refuses a value that the game does not offer, and keeps the others', async () => {
    const client = new Client((await openSite()).port);
    const usual = chosenIn((await client.get(own)).page);
    for (const name of Object.keys(lastValues)) {
      const { status, page } = await client.post('/matches', { ...form, nickname: 'Mila', [name]: '"><x-y>' });
      expect([status, page.has('[role=alert][autofocus]')]).toEqual([400, true]);
      expect(chosenIn(page)).toMatchObject({ ...lastValues, [name]: usual[name] });
    }
  });

  it('starts a game against bots at once', async () => {
    const { tab } = await playNow(await openSite(), { game: id });
    expect(tab.page.hook('phase')).toBe('playing');
    expect(tab.presence).toEqual(['here', ...Array(Math.min(3, game.seats.max - 1)).fill('bot')]);
  });
});
