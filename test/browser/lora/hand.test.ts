import { expect, test } from 'vitest';
import { rankOf, suitOf } from '../../../src/games/lora/rules/deck.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { centreOf, openDrawer, pressEvery, roundTrip, SHAPES, textOf } from '../support/browser.ts';
import { myTurn, openTable, type Setup, type Table } from '../support/table.ts';

const mustFollow: Setup['at'] = (_, { legal, cards }) => legal.length > 0 && legal.length < cards.length;

/** Seat 1 plays fourth from a long hand, and its highest legal card takes the trick. */
const aboutToWin: Setup['at'] = ({ deal: { trick } }, { legal, cards }) => {
  const best = legal.at(-1);
  if (!best || !trick[0] || trick.length < 3 || cards.length < 6) return false;
  return rankOf(best) === 'A' && suitOf(best) === suitOf(trick[0].card);
};

function playsSent({ traffic }: Table): string[] {
  return traffic.sent.map((frame) => JSON.parse(frame).card).filter(Boolean);
}

test('a double click plays one card, though the hand closes up and the lead is mine', async () => {
  const table = await openTable({ at: aboutToWin });
  const { page } = table;
  const { cards, legal } = table.hand;
  const ace = legal.at(-1);
  const [x, y] = await centreOf(page, `#h${ace}`);

  await page.mouse.click(x, y);
  await page.waitForSelector(`#h${ace}`, { state: 'detached' });
  const under = await page.evaluate(({ x, y }) => document.elementFromPoint(x + 2, y)?.getAttribute('value'), { x, y });
  expect(table.hand.legal).toContain(under);
  await pressEvery(page, 200);
  await page.mouse.click(x + 2, y);
  await roundTrip(page);
  expect(table.hand.cards).toEqual(cards.filter((card) => card !== ace));

  await page.mouse.click(x + 2, y);
  await page.waitForSelector(`#h${under}`, { state: 'detached' });
});

test('an unplayable card says why, and is sent once it is legal', async () => {
  const table = await openTable({ at: mustFollow });
  const { page } = table;
  const illegal = table.hand.cards.filter((card) => !table.hand.legal.includes(card));
  for (const card of illegal) await page.click(`#h${card}`, { force: true });
  await expect.poll(() => textOf(page, '#notice [role=alert]')).toContain('You must follow suit');
  expect(await page.isVisible('#notice [role=alert]')).toBe(true);

  await table.play();
  await table.advance((_, mine) => mine.legal.some((card) => illegal.includes(card)));
  await table.play(table.hand.legal.find((card) => illegal.includes(card)));
});

test('a card pressed out of turn, or that does not fit the layout, says so', async () => {
  const table = await openTable();
  const { page } = table;
  await page.click(`#h${table.hand.cards[0]}`, { force: true });
  await expect.poll(() => textOf(page, '#notice')).toBe('It is not your turn yet.');

  await table.skipTo((_, mine) => mine.mustPass);
  await page.click(`#h${table.hand.cards[0]}`, { force: true });
  await expect.poll(() => textOf(page, '#notice')).toContain('does not fit');
});

test.each(['360×640', '667×375'] as const)('at %s one tap lifts a card, and only a second plays it', async (shape) => {
  const table = await openTable({ profile: SHAPES[shape], at: (_, mine) => mine.legal.length >= 3 });
  const { page } = table;
  const [slip, meant] = table.hand.legal;
  const heightOf = async (card: unknown) => -(await centreOf(page, `#h${card}`))[1];
  const resting = await heightOf(slip);

  await page.tap(`#h${slip}`);
  await expect.poll(() => heightOf(slip)).toBeGreaterThan(resting);
  await page.tap('.contract');
  await expect.poll(() => heightOf(slip)).toBe(resting);

  for (const card of [slip, meant, meant]) await page.tap(`#h${card}`);
  await page.waitForSelector(`[data-centre] [data-card="${meant}"]`);
  expect(playsSent(table)).toEqual([meant]);
});

test('“play my only legal card” plays that card and no other', async () => {
  const table = await openTable({ at: (_, mine) => mine.legal.length === 1 && mine.cards.length > 4 });
  const { page } = table;
  const only = table.firstLegal;
  await openDrawer(page, 'settings');
  await page.check('#auto-play');
  await page.waitForSelector(`#h${only}`, { state: 'detached' });
  await page.keyboard.press('Escape');

  await table.advance((_, mine) => mine.legal.length > 1);
  const { cards } = table.hand;
  await roundTrip(page);
  expect(table.hand.cards).toEqual(cards);
  expect(playsSent(table)).toEqual([]);
});

test('“pass for me” passes, and the setting follows into another tab', async () => {
  const table = await openTable({ at: (_, mine) => mine.mustPass });
  const { page } = table;
  const other = await page.context().newPage();
  await other.goto(table.url);
  await openDrawer(page, 'settings');
  await page.check('#auto-pass');
  await page.waitForSelector('#pass', { state: 'detached' });
  expect(table.state.deal.turns.at(-1)).toEqual({ seat: 1, action: 'pass' });

  await openDrawer(other, 'settings');
  await expect.poll(() => other.isChecked('#auto-pass')).toBe(true);
  await other.uncheck('#auto-pass');
  await expect.poll(() => page.isChecked('#auto-pass')).toBe(false);
});

test('a focused card and the open score sheet stay while the others play', async () => {
  const table = await openTable();
  const { page } = table;
  const card = `#h${table.hand.cards[3]}`;
  await openDrawer(page, 'sheet');
  await page.focus(card);
  while (!myTurn(table.state)) {
    playOneMove(table.server);
    await table.shown();
    expect(await page.locator(`${card}:focus, #sheet:popover-open`).count()).toBe(2);
  }
  expect(await page.locator('#sheet tbody tr').count()).toBe(28);
});
