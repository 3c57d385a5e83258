import { expect, test } from 'vitest';
import { playOneMove } from '../support/autoplay.ts';
import { attributesOf, newProfile, openDrawer, textOf } from './support/browser.ts';
import { finished, openSite, openTable, summary } from './support/table.ts';

test('nicknames show as typed, and a bad one is refused with its cause', async () => {
  const names = ["O'Neil", '<b>x</b>', '🙂'];
  const table = await openTable({ names, seated: 3 });
  const page = await newProfile({ failingRequests: true });
  await page.goto(table.url);
  const causes = { '': 'Type a nickname', ['a'.repeat(60)]: 'too long', "o'neil": 'already taken' };
  for (const [typed, cause] of Object.entries(causes)) {
    await page.fill('[name=nickname]', typed);
    await page.click('[action="/join"] button');
    await expect.poll(() => textOf(page, '[role=alert]')).toContain(cause);
    expect(await page.inputValue('[name=nickname]')).toBe(typed);
  }

  await page.fill('[name=nickname]', 'Љиљана');
  await page.click('[action="/join"] button');
  for (const viewer of [page, table.page]) {
    await expect.poll(() => viewer.locator('[data-seat]').allInnerTexts()).toEqual([...names, 'Љиљана']);
  }
});

test('the nickname and the house rules are remembered, and a guest sees the rules', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  await page.fill('[action="/matches"] [name=nickname]', 'Mila');
  await page.click('[action="/matches"] summary');
  for (const rule of ['early-end', 'double-king']) await page.check(`[name=${rule}]`);
  await page.click('.door .primary');
  await page.waitForSelector('.lobby');

  const guest = await newProfile();
  await guest.goto(page.url());
  await guest.fill('[name=nickname]', 'Vuk');
  await guest.click('[action="/join"] button');
  await expect.poll(() => textOf(guest, '.lobby .chips li')).toBe('Early end Double king');

  await page.goto(site.url);
  expect(await attributesOf(page, '.house-rules > .tick :checked', 'name')).toEqual(['early-end', 'double-king']);
  expect(await page.innerText('.ticked-rules')).toBe('Early end, Double king');
  expect(await page.inputValue('[action="/matches"] [name=nickname]')).toBe('Mila');
});

test('the home page leads back to a running match, and later to its result and my record', async () => {
  const table = await openTable({ rules: ['short-game'] });
  const { page, site } = table;
  await page.goto(site.url);
  expect(await textOf(page, '.history li')).toMatch(/Mila, Đorđe, Љиљана, Vuk ?\w{6} Deal 1 of 7/);
  await page.click('a:has-text("Back to the table")');
  await table.shown();

  await table.skipTo(finished);
  const { totals } = table.state;
  const place = 1 + totals.filter((total) => total < Number(totals[0])).length;
  await page.goto(site.url);
  expect(await textOf(page, '.history li')).toMatch(new RegExp(`Place ${place}, −?\\d+ point`));
  expect(await textOf(page, '.tally p')).toBe(`${place === 1 ? '1 win' : '0 wins'} in 1 finished match`);
  expect(await page.locator('.tally tr').count()).toBe(7);
  await page.click('.history a');
  await page.waitForSelector('.podium');
});

test('each player has their own language, in pushed frames too, and names keep their script', async () => {
  const table = await openTable({ profile: { locale: 'sr' }, seated: 3 });
  const { page } = table;
  const guest = await newProfile({ locale: 'en-GB' });
  await guest.goto(table.url);
  await guest.fill('[name=nickname]', 'Vuk');
  await guest.click('[action="/join"] button');
  await guest.waitForSelector('[data-phase=playing]');
  playOneMove(table.server);
  await expect.poll(() => textOf(guest, '[data-turn]')).toMatch(/^Đorđe: .+ Љиљана to play$/);
  await expect.poll(() => textOf(page, '[data-turn] small')).toMatch(/^Đorđe:? [а-шђјљњћџ\d ]+\.$/);
  expect(await textOf(page, '.contract h2')).toBe('Минимум');

  await openDrawer(page, 'settings');
  await page.click('[name=language][value=sr-Latn]');
  await page.waitForSelector('html[lang=sr-Latn] #seat-1 [data-presence=here]');
  playOneMove(table.server);
  await table.shown();
  expect(await textOf(page, '[data-turn] small')).toMatch(/^Љиљана:? [a-zčćđšž\d ]+\.$/);
  expect(await guest.getAttribute('html', 'lang')).toBe('en');
});

test('a replay opens from the summary with all hands, and steps by button and by key', async () => {
  const table = await openTable({ at: summary });
  const [page] = await Promise.all([table.page.context().waitForEvent('page'), table.page.click('.summary a')]);
  const held = () => page.locator('.open-hand [data-card]').count();
  const atStep = async (step: number): Promise<void> => {
    await expect.poll(() => textOf(page, '.transport [data-turn]')).toContain(`Turn ${step} of 32`);
    expect(await held()).toBe(32 - step);
  };
  await atStep(0);
  expect(await page.content()).not.toContain(table.server.code);

  const presses = { '#next': 1, '#last': 32, '#previous': 31, '#first': 0 };
  for (const [button, step] of Object.entries(presses)) {
    await page.click(button);
    await atStep(step);
  }
  for (const [key, step] of Object.entries({ End: 32, ArrowLeft: 31, Home: 0, ArrowRight: 1 })) {
    await page.keyboard.press(key);
    await atStep(step);
  }
  const [lead] = table.state.deal.turns;
  expect(await attributesOf(page, '[data-centre] [data-card]', 'data-card')).toEqual([lead?.action]);
  expect(await page.inputValue('.transport input')).toBe(page.url());

  const stranger = await newProfile();
  await stranger.goto(page.url());
  expect(await textOf(stranger, '.transport [data-turn]')).toContain('Turn 1 of 32');
});

test('a replay counts every press, however slowly the server answers', async () => {
  const { page, proxy, server } = await openTable({ at: summary });
  await page.goto(`${proxy.url}/r/${server.match.playthrough?.id}/1`);
  proxy.stall();
  for (const arrow of ['Right', 'Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${arrow}`);
  proxy.resume();
  await expect.poll(() => textOf(page, '.transport [data-turn]')).toContain('Turn 3 of 32');
});

test("a replay counts every press when the coach's answer comes between two of them", async () => {
  const { page, site, server } = await openTable({ at: summary });
  const held = [];
  await page.route('**/r/**', (route) => (route.request().isNavigationRequest() ? route.continue() : held.push(route)));
  await page.goto(`${site.url}/r/${server.match.playthrough?.id}/1`);
  await expect.poll(() => held.length, { timeout: 5000 }).toBe(1);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => held.length).toBe(2);

  await page.evaluate(() => {
    document.addEventListener('htmx:finally:request', () => document.body.classList.add('answered'));
  });
  await held[0].continue();
  await page.waitForSelector('.answered', { state: 'attached' });
  await page.keyboard.press('ArrowRight');
  await held[1].continue();
  await page.unrouteAll();
  await expect.poll(() => textOf(page, '.transport [data-turn]')).toContain('Turn 2 of 32');
});
