import { expect, test } from 'vitest';
import { attributesOf, newProfile, pressEvery, textOf } from '../support/browser.ts';
import { awaitedStep, clickToTheEnd, finishedDeal, followSentence, openTimedSite } from '../support/learning.ts';
import { PLAYABLE } from '../support/table.ts';

test('a newcomer clicks through all seven lessons, and on to a real game', async () => {
  const [site, page] = [await openTimedSite(), await newProfile()];
  await page.goto(site.url);
  await page.click('#take-lessons');
  expect([await followSentence(page), await followSentence(page)]).toEqual(['minimum-1', 'minimum-2']);

  await awaitedStep(page);
  const glow = (card: string): Promise<string> => page.$eval(`#h${card}`, (each) => getComputedStyle(each).boxShadow);
  expect([await glow('TS'), await glow('AS')].map((shadow) => shadow.includes('0px 0px 0px 4px'))).toEqual([
    true,
    false,
  ]);
  await page.click('#hAS');
  await expect.poll(() => textOf(page, '#notice')).toContain('The ace would beat the jack');
  await page.reload();
  expect(await awaitedStep(page)).toBe('minimum-3');

  const steps: string[] = [];
  while (steps.at(-1) !== 'lora-end') steps.push(await followSentence(page));
  expect([steps.length, steps.filter((step) => step.endsWith('-end')).length]).toEqual([36, 7]);
  await page.click('#real-game');
  await page.waitForSelector('.contract:not([data-arranged])');
  expect([await textOf(page, '.contract .deal'), await page.locator('#lessons-offer').count()]).toEqual([
    'Deal 1 of 7',
    0,
  ]);
}, 120_000);

test('Play now offers the lessons, a double click skips only one, and they go on where they were left', async () => {
  const [site, page] = [await openTimedSite(), await newProfile()];
  await page.goto(site.url);
  await page.click('.play-now');
  await page.click('.room #take-lessons');
  await followSentence(page);
  await awaitedStep(page);
  await pressEvery(page, 50);
  await page.$eval('#skip-lesson', (button: HTMLElement) => {
    button.click();
    button.click();
  });
  await page.waitForSelector('[data-lesson=maximum-1]');
  await pressEvery(page, 1000);
  await page.click('#leave-lessons');
  await page.click('text=Go on with lesson 2');
  expect(await awaitedStep(page)).toBe('maximum-1');
});

test('a play is tried again from its replay, compared, and tried once more', async () => {
  const [site, page] = [await openTimedSite(), await newProfile()];
  const { id, points } = await finishedDeal(site, page);
  await page.goto(`${site.url}/r/${id}/1`);
  const hand = await attributesOf(page, '#replayed-2 .open-hand [data-card]', 'data-card');
  await page.click('text=Try again from here');
  await page.waitForSelector('#hint');
  expect([await page.getAttribute('[data-me]', 'data-me'), await attributesOf(page, PLAYABLE, 'value')]).toEqual([
    '2',
    hand,
  ]);

  await clickToTheEnd(page);
  const now = (await page.getAttribute('[data-totals]', 'data-totals'))?.split(',')[1];
  expect([
    await page.getAttribute('[data-first-try]', 'data-first-try'),
    await page.getAttribute('[data-second-try]', 'data-second-try'),
  ]).toEqual([`${points[1]}`, now]);
  expect(await page.getAttribute('#to-replay', 'href')).toBe(`/r/${id}/1?step=0&seat=2`);
  await page.click('.ending [value=rematch]');
  await expect.poll(() => attributesOf(page, PLAYABLE, 'value')).toEqual(hand);
}, 120_000);

test('practice deals one contract four times, and leads to the review and to more', async () => {
  const [site, page] = [await openTimedSite(), await newProfile()];
  await page.goto(`${site.url}/rules`);
  await page.click('text=Lessons and practice');
  await page.click('.practise [value=jack-of-clubs]');
  await page.waitForSelector('[data-contract=jack-of-clubs]');
  expect(await textOf(page, '.contract .deal')).toBe('Deal 1 of 4');
  await clickToTheEnd(page);
  expect(await page.isVisible('text=Coach’s review')).toBe(true);
  await page.click('[value=rematch]');
  await page.waitForSelector('[data-contract=jack-of-clubs][data-deal="1"]');
}, 120_000);
