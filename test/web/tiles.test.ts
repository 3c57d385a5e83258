import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { type Key, TRANSLATORS } from '../../src/i18n/translate.ts';
import { fakeTheClock } from '../match/table.ts';
import { Client } from '../support/client.ts';
import { openSite, playNow } from './friends.ts';
import type { Markup } from './markup.ts';

fakeTheClock();

const [, ...OTHERS] = CATALOG;

/** What the tile's radios and menus would send. */
function chosenIn(page: Markup, id: string): Record<string, string | undefined> {
  const radios = page.all(`#${id} [type=radio][checked]`).map(({ attributes }) => [attributes.name, attributes.value]);
  const menus = page.all(`#${id} select`).map((menu) => [menu.attributes.name, menu.values('option[selected]')[0]]);
  return Object.fromEntries([...radios, ...menus]);
}

it('the front door’s forms come first, and then a tile for each other game', async () => {
  const { page } = await new Client((await openSite()).port).get('/');
  expect(page.values('article', 'id')).toEqual(['speed', 'liars-dice']);
  expect(page.values('main form', 'action')).toEqual(['/play', '/matches', '/join', '/matches', '/matches']);
  expect(page.textOf('#liars-dice fieldset')).toContain(TRANSLATORS.en('liars-dice.option.manner.leisure-help' as Key));
});

describe.each(OTHERS.map((each) => [each.game.id, each] as const))('the tile of %s', (id, { game, presenter }) => {
  const lastValues = Object.fromEntries((presenter.selections ?? []).map(({ name, values }) => [name, values.at(-1)]));
  const form = { game: id, ...lastValues } as Record<string, string>;

  it('presents the game in every language, with its usual options chosen', async () => {
    const { port } = await openSite();
    const usual = Object.entries(game.parseOptions({}) as object).map(([name, value]) => [name, `${value}`]);
    for (const t of Object.values(TRANSLATORS)) {
      const { page } = await new Client(port, { 'accept-language': t.language }).get('/');
      expect(page.textOf(`#${id} h3`)).toBe(t(`${id}.name` as Key));
      expect(page.textOf(`#${id}`)).toContain(t(`${id}.about` as Key));
      expect(page.has(`#${id} a[href=/rules/${id}]`)).toBe(true);
      expect(chosenIn(page, id)).toEqual({ ...Object.fromEntries(usual), level: game.bots?.usual });
    }
  });

  it.each(['/matches', '/play'])('remembers the options sent to %s, for this game alone', async (path) => {
    const client = new Client((await openSite()).port);
    const { page: before } = await client.get('/');
    expect((await client.post(path, { ...form, nickname: 'Mila', public: 'on' })).status).toBe(303);
    const { page } = await client.get('/');
    expect(chosenIn(page, id)).toMatchObject(lastValues);
    expect(page.values(`#${id} [name=nickname]`)).toEqual(['Mila']);
    expect(page.has('[name=public][checked]')).toBe(false);
    expect(page.textOf('#running b')).toBe(TRANSLATORS.en(`${id}.name` as Key));
    for (const { game: other } of OTHERS.filter((each) => each.game !== game)) {
      expect(chosenIn(page, other.id)).toEqual(chosenIn(before, other.id));
    }
  });

  it.each(['/matches', '/play'])('gets back what %s refused, with the reason', async (path) => {
    const typed = { ...form, nickname: 'x'.repeat(21), level: game.bots?.levels[0] as string, public: 'on' };
    const { status, page } = await new Client((await openSite()).port).post(path, typed);
    expect([status, page.all('[role=alert]').length]).toEqual([400, 1]);
    expect(page.textOf(`#${id} [role=alert]`)).toContain('too long');
    expect(page.values('[autofocus]')).toEqual([typed.nickname]);
    expect(page.values(`#${id} [name=nickname]`)).toEqual([typed.nickname]);
    expect(chosenIn(page, id)).toEqual({ ...lastValues, level: typed.level });
    expect(page.all('[name=public][checked]')).toEqual(page.all(`#${id} [name=public]`));
  });

  it('refuses a value that the game does not offer, and keeps the others', async () => {
    const client = new Client((await openSite()).port);
    const usual = chosenIn((await client.get('/')).page, id);
    for (const name of Object.keys(lastValues)) {
      const { status, page } = await client.post('/matches', { ...form, nickname: 'Mila', [name]: '"><x-y>' });
      expect([status, page.has(`#${id} [role=alert][autofocus]`)]).toEqual([400, true]);
      expect(chosenIn(page, id)).toMatchObject({ ...lastValues, [name]: usual[name] });
    }
  });

  it('starts a game against bots at once', async () => {
    const { tab } = await playNow(await openSite(), { game: id });
    expect(tab.page.hook('phase')).toBe('playing');
    expect(tab.presence).toEqual(['here', ...Array(Math.min(3, game.seats.max - 1)).fill('bot')]);
  });
});
