import { describe, expect, it } from 'vitest';
import { MOST_DRAFTS } from '../../../../src/games/crystecks/printer/drafts.ts';
import { fakeTheClock } from '../../../match/table.ts';
import { Maker, openMaker } from './maker.ts';

fakeTheClock();

const ART = { background: 'glade', stickers: [['shield', 40, 50, 60, 0, 'ember', 'glow', 0]] };

/** The card is the Red mythic. */
async function atCard() {
  const ana = await openMaker();
  const draft = await ana.newDraft();
  return { ana, draft, card: `${draft}/cards/5` };
}

describe('a card', () => {
  it('is the one that its empty place showed, with the first change', async () => {
    const { ana, card } = await atCard();
    const { page, kept } = await ana.edit(card);
    expect([kept, page.hook('note')]).toEqual([null, 'empty']);
    const changed = await ana.edit(card, { power: ' 1 ' });
    expect(changed.kept).toMatchObject({ name: page.textOf('.face-name'), power: 1, rarity: 'mythic', crystal: 1 });
  });

  it('sets aside what its new type cannot have, and gets it back', async () => {
    const { ana, card } = await atCard();
    const fields = {
      name: 'Imp',
      art: JSON.stringify(ART),
      cost: '9',
      'keyword.eager': 'on',
      'trait.positive': 'passion',
    };
    const fiend = await ana.edit(card, { ...fields, 'effect.1.action': 'damage', 'effect.1.moment': 'attacks' });
    const { page } = await ana.edit(card, { type: 'spell' });
    expect([page.hook('effect'), page.hook('note')]).toEqual(['aside', 'no-effect']);
    expect((await ana.edit(card, { type: 'fiend' })).page.all('.face')).toEqual(fiend.page.all('.face'));
  });

  it('gets the effect that was offered in place of one that is set aside', async () => {
    const { ana, draft, card } = await atCard();
    await ana.edit(card, { 'effect.1.action': 'heal', 'effect.1.moment': 'dies' });
    const [again, fresh] = await Promise.all(
      [card, `${draft}/cards/4`].map((path) => ana.edit(path, { 'effect.1.action': 'damage' })),
    );
    expect(again.kept.effects).toEqual(fresh.kept.effects);
  });

  it('that is over its budget says so, and offers the cost that pays for it', async () => {
    const { ana, card } = await atCard();
    const { page } = await ana.edit(card, { power: '6', health: '6', cost: '1' });
    expect(page.hook('note')).toBe('budget');
    const [cost] = page.values('#mend');
    expect((await ana.edit(card, { cost: `${cost - 1}` })).page.hook('note')).toBe('budget');
    expect((await ana.edit(card, { cost })).page.hook('note')).toBeUndefined();
  });

  it('that plays like another is told its twin', async () => {
    const { ana, draft, card } = await atCard();
    const { snapshot } = await ana.edit(`${draft}/cards/1`, { keep: 'on' });
    const { page, kept } = await ana.edit(card, { restore: snapshot });
    expect([page.hook('note'), kept.rarity]).toEqual(['same-card', 'mythic']);
  });

  it.each([
    ['surprise.name', ['name', 'serbian']],
    ['surprise.art', ['art']],
  ])('gets only %s, and the same when the request is sent again', async (field, changed) => {
    const { ana, card } = await atCard();
    const { kept: before } = await ana.edit(card, { 'surprise.card': '1' });
    const { kept: after } = await ana.edit(card, { [field]: '2' });
    const differs = (key: string) => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
    expect(Object.keys(after).filter(differs).sort()).toEqual(changed);
    expect((await ana.edit(card, { [field]: '2' })).kept).toEqual(after);
  });

  it('comes back from its snapshot after a surprise or a removal', async () => {
    const { ana, card } = await atCard();
    const { snapshot, kept } = await ana.edit(card, { name: 'Mine', art: JSON.stringify(ART) });
    for (const fields of [{ 'surprise.card': '7' }, { empty: '' }]) {
      expect((await ana.edit(card, fields)).kept?.name).not.toBe('Mine');
      expect((await ana.edit(card, { restore: snapshot })).kept).toEqual(kept);
    }
  });

  it('keeps the changes of two tabs', async () => {
    const { ana, draft, card } = await atCard();
    await Promise.all([
      ana.edit(card, { name: 'Left' }),
      ana.edit(card, { art: JSON.stringify(ART) }),
      ana.edit(`${draft}/cards/6`, { name: 'Right' }),
      ana.edit(draft, { name: 'Both' }),
      ana.post(`${draft}/fill`),
    ]);
    const designs = await ana.designs(draft);
    expect([designs[4].name, designs[4].art, designs[5].name]).toEqual(['Left', ART, 'Right']);
    expect([await ana.draftNames(), designs.includes(null)]).toEqual([['Both'], false]);
  });
});

describe('a name', () => {
  it.each(['Љиљан: "Đ" 2', '<b>&amp;</b> {count}', "007'><script>"])(
    'such as %s stays text, to the file',
    async (name) => {
      const { ana, draft, card } = await atCard();
      await ana.edit(draft, { name });
      await ana.edit(card, { name, kind: name });
      await ana.post(`${draft}/fill`);
      for (const language of ['en', 'sr-Latn', 'sr-Cyrl']) {
        const { page } = await ana.get(card, { 'accept-language': language });
        expect([page.textOf('.face-name'), ...page.values('#names input')]).toEqual([name, name, name]);
      }
      expect((await ana.get(draft)).page.values('#set-name')).toEqual([name]);
      expect((await ana.get(`${draft}/print`)).page.textOf('h1')).toBe(`Print “${name}”`);
      expect(await ana.draftNames()).toEqual([name]);
      const { id, file } = await ana.print(draft);
      expect([file.name, file.cards[4].name, file.cards[4].kind]).toEqual([name, name, name]);
      expect(await (await openMaker()).receive(file)).toBe(id);
    },
  );

  it('is tidied, stays when it is left blank, and is refused when too long', async () => {
    const { ana, draft, card } = await atCard();
    for (const [path, length] of [
      [draft, 40],
      [card, 32],
    ] as const) {
      expect((await ana.edit(path, { name: '  Old \t oak\n' })).kept.name).toBe('Old oak');
      expect((await ana.edit(path, { name: ' ' })).kept.name).toBe('Old oak');
      expect((await ana.edit(path, { name: 'Љ'.repeat(length) })).status).toBe(200);
      expect((await ana.edit(path, { name: 'Љ'.repeat(length + 1) })).alert).toContain(`at most ${length} characters`);
    }
  });
});

it('junk is refused with all that came with it', async () => {
  const { ana, draft, card } = await atCard();
  const { kept } = await ana.edit(card, { name: 'Sound', 'effect.1.action': 'damage' });
  const junk = [
    ...['power=13', 'power=-1', 'health=0', 'cost=1.5', 'cost=', 'type=land', 'on=moon', 'rarity=common', 'colours=2'],
    ...['share.3=1', 'trait.positive=wrath', 'keyword.constructor=on', 'keyword.eager=maybe', 'toString=1'],
    ...['effect.4.action=damage', 'effect.1.action=__proto__', 'effect.1.amount=0', 'effect.1=C1E3', 'surprise.card=x'],
    ...['art={', 'art={"background":"<svg>"}', 'restore={}', `restore=${JSON.stringify({ ...kept, name: '' })}`],
    `restore=${JSON.stringify({ ...kept, art: 7 })}`,
  ];
  for (const [field, value] of junk.map((pair) => pair.split('='))) {
    const answer = await ana.edit(card, { kind: 'Lost', [field]: value });
    expect([answer.status, answer.kept], `${field}=${value}`).toEqual([400, kept]);
  }
  for (const fields of [{ 'crystal.1': '1' }, { paradigm: 'void' }, { restore: '[]' }])
    expect((await ana.edit(draft, fields)).status).toBe(400);
  for (const form of [{}, { paradigm: 'cube' }, { paradigm: 'duel', id: '../x' }])
    expect((await ana.post('/crystecks/drafts', form)).status).toBe(400);
  for (const number of ['0', '31', 'x']) expect((await ana.get(`${draft}/cards/${number}`)).status).toBe(404);
  expect((await ana.get(`${draft}?step=99`)).page.values('[aria-current=step]', 'id')).toEqual(['step-1']);
});

it('another player can neither see nor change a draft', async () => {
  const { ana, draft, card } = await atCard();
  await ana.edit(draft, { name: 'Secret' });
  const boris = new Maker(ana.site);
  const answers = await Promise.all([
    ...[draft, card, `${draft}/state`, `${card}/state`, `${draft}/print`].map((path) => boris.get(path)),
    ...[`${draft}/state`, `${card}/state`, `${draft}/fill`, `${draft}/print`].map((path) =>
      boris.post(path, { name: 'X' }),
    ),
  ]);
  expect(answers.filter(({ status, body }) => status !== 404 || body.includes('Secret'))).toEqual([]);
  expect((await boris.post('/play', { game: 'crystecks', deck: `draft-${draft.slice(-12)}` })).status).toBe(400);
  await boris.post(`${draft}/delete`);
  expect([await ana.draftNames(), (await ana.edit(card)).kept]).toEqual([['Secret'], null]);
});

it('a form that is sent twice makes one draft, and a player has at most ten', async () => {
  const ana = await openMaker();
  const ids = (await ana.get('/crystecks/printer')).page.values('[name=id]');
  await Promise.all([0, 0, 1].map((at) => ana.post('/crystecks/drafts', { id: ids[at], paradigm: 'duel' })));
  expect(await ana.draftNames()).toHaveLength(2);
  for (let count = 2; count < MOST_DRAFTS; count++) await ana.newDraft();
  expect((await ana.post('/crystecks/drafts', { paradigm: 'duel' })).alert).toContain(`may: ${MOST_DRAFTS}.`);
  for (const _ of [1, 2]) expect((await ana.post(`/crystecks/drafts/${ids[0]}/delete`)).status).toBe(303);
  await ana.newDraft();
  expect(await ana.draftNames()).toHaveLength(MOST_DRAFTS);
});
