import { expect, test } from 'vitest';
import { Client } from '../../support/client.ts';
import { newProfile, setHidden, textOf } from '../support/browser.ts';
import { openSite, serverOf } from '../support/table.ts';

test.for([true, false])('with scripts %s, one nickname creates, plays and joins', async (javaScriptEnabled) => {
  const site = await openSite();
  const code = await new Client(site.port).create('Ana');
  const page = await newProfile({ javaScriptEnabled });
  const sit = async (nickname: string, submit: () => Promise<void>) => {
    await page.goto(site.url);
    await page.fill('[name=nickname]', nickname);
    await submit();
    await page.waitForURL(/\/m\//);
    return serverOf(site, page.url()).room;
  };

  const created = await sit('Mila', () => page.keyboard.press('Enter'));
  expect(created).toMatchObject({ phase: 'lobby', names: { 0: 'Mila' }, options: { 'short-game': false } });
  const played = await sit('Vuk', () => page.click('.play-now'));
  expect(played).toMatchObject({ phase: 'playing', names: { 0: 'Vuk' }, options: { 'short-game': true } });
  const joined = await sit('Ceca', async () => {
    await page.fill('[name=code]', code);
    await page.keyboard.press('Enter');
  });
  expect(joined).toMatchObject({ code, names: { 1: 'Ceca' } });
});

test('Enter in an empty code field asks for the code, and opens no table', async () => {
  const site = await openSite();
  const page = await newProfile({ failingRequests: true });
  await page.goto(site.url);
  await page.fill('[name=nickname]', 'Mila');
  await page.press('[name=code]', 'Enter');
  await page.waitForSelector('.join [role=alert]');
  expect(site.registry.size).toBe(0);
});

test.each(['/', '/games/speed'])('Enter on a level of the bots at %s starts a game against them', async (path) => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url + path);
  await page.press('[name=level][value=easy]', 'Enter');
  await page.waitForURL(/\/m\//);
  expect(serverOf(site, page.url()).room.seats[1]?.bot).toBeTruthy();
});

test('folded house rules name what is ticked, and Play now honours it', async () => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url);
  await page.uncheck('[name=starter]');
  await page.click('.house-rules summary');
  await page.check('[name=short-game]');
  await page.click('.house-rules summary');
  expect([await page.innerText('.ticked-rules'), await page.isVisible('.starter')]).toEqual(['Short game', false]);
  await page.click('.play-now');
  await page.waitForSelector('[data-phase=playing]');
  expect(serverOf(site, page.url()).room.options).toMatchObject({ 'short-game': true });
});

test.for([
  ['en-GB', /^today \d\d:\d\d$/, /^\d+ [A-Z][a-z]+ \d{4} \d\d:\d\d$/],
  ['sr-Latn', /^danas \d\d:\d\d$/, /^\d+\. [a-z]+ \d{4}\. \d\d:\d\d$/],
  ['sr', /^данас \d\d:\d\d$/, /^\d+\. [а-шј]+ \d{4}\. \d\d:\d\d$/],
] as const)('in %s times are the visitor’s, also after a live update', async ([locale, today, longAgo]) => {
  const site = await openSite();
  const timeZone = 'Asia/Kathmandu';
  const page = await newProfile({ locale, timezoneId: timeZone });
  const create = () => page.request.post(`${site.url}/matches`, { form: { nickname: 'Mila' } });
  for (let count = 0; count < 4; count++) await create();
  await page.goto(site.url);
  const latest = page.locator('time').first();
  const latestDate = async () => new Date((await latest.getAttribute('datetime')) as string);
  const clock = (await latestDate()).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  expect(await latest.textContent()).toContain(clock);
  await page.click('#more-matches');

  await page.clock.setFixedTime((await latestDate()).getTime() + 400 * 24 * 60 * 60 * 1000);
  await create();
  await setHidden(page, false);
  await expect.poll(() => page.locator('time:visible').count()).toBe(5);
  expect(await latest.textContent()).toMatch(longAgo);
  expect(await textOf(page, '#more-matches:focus')).toContain('(2)');

  await page.clock.setFixedTime(await latestDate());
  await setHidden(page, false);
  expect(await latest.textContent()).toMatch(today);
});

test.each(['/', '/games/speed'])('a nickname typed at %s outlives a change of language, and no more', async (path) => {
  const site = await openSite();
  const page = await newProfile();
  await page.goto(site.url + path);
  await page.fill('[name=nickname]', 'Đurđa');
  await page.click('.languages [value=sr-Latn]');
  await page.waitForSelector('html[lang=sr-Latn]');
  await expect.poll(() => page.inputValue('[name=nickname]')).toBe('Đurđa');

  await page.goto(`${site.url}/games/liars-dice`);
  expect(await page.inputValue('[name=nickname]')).toBe('');
});
