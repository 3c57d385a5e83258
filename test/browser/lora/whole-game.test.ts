import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CONTRACTS } from '../../../src/games/lora/rules/contracts.ts';
import { tableOf } from '../../support/autoplay.ts';
import { attributesOf, newProfile, recordTraffic, textOf } from '../support/browser.ts';
import { expectCurrent, openSite, PLAYABLE, readTable, serverOf } from '../support/table.ts';

const NAMES = ['Đorđe', 'Љиљана', '=1+1', '<b>x</b>'];
const MOST_TURNS = 100;

async function join(page: Page, url: string, code: string, nickname: string): Promise<void> {
  await page.goto(url);
  await page.fill('[name=code]', code);
  await page.fill('[name=nickname]', nickname);
  await page.click('[formaction="/join"]');
  await page.waitForSelector('[data-me]');
}

/** Clicks the first thing on offer, and waits for the decision to be over. */
async function takeTurn(page: Page): Promise<void> {
  const prompt = await page.getAttribute('input[name=prompt]', 'value');
  await page.locator(`${PLAYABLE}, button[value=pass]`).first().click();
  await page.locator(`input[name=prompt][value="${prompt}"]`).waitFor({ state: 'detached' });
}

test('four friends click through all seven contracts to the podium, the CSV and a rematch', async () => {
  const site = await openSite();
  const pages = await Promise.all(NAMES.map(() => newProfile({ viewport: { width: 700, height: 500 } })));
  const [host] = pages as [Page];
  const traffic = pages.map(recordTraffic);

  await host.goto(site.url);
  await host.fill('[action="/matches"] [name=nickname]', NAMES[0] as string);
  await host.click('[action="/matches"] summary');
  await host.check('[name=short-game]');
  await host.click('.door .primary');
  const code = await host.innerText('.lobby .code');
  const typed = [
    '',
    code.toLowerCase(),
    ` ${code.slice(0, 3)}-${code.slice(3)} `,
    await host.inputValue('.lobby input'),
  ];
  for (const [index, page] of pages.entries()) {
    if (page !== host) await join(page, site.url, typed[index] as string, NAMES[index] as string);
    await expect.poll(() => host.locator('[data-presence=here]').allTextContents()).toEqual(NAMES.slice(0, index + 1));
  }

  const server = serverOf(site, code);
  const everyoneCurrent = () => Promise.all(pages.map((page, index) => expectCurrent(page, server, index + 1)));
  for (const contract of CONTRACTS) {
    await everyoneCurrent();
    for (const page of pages) expect(await attributesOf(page, '[data-contract]', 'data-contract')).toEqual([contract]);
    for (let turns = 0; tableOf(server).turn && turns < MOST_TURNS; turns++) {
      await takeTurn(pages[Number(tableOf(server).turn) - 1] as Page);
    }
    await everyoneCurrent();
    expect(await host.locator('.summary tbody th').allTextContents()).toEqual(NAMES);
    await Promise.all(pages.map((page) => page.click('#ready')));
    await host.waitForSelector('.summary', { state: 'detached' });
  }

  await everyoneCurrent();
  const { totals } = tableOf(server);
  const winners = NAMES.filter((_, index) => totals[index] === Math.min(...totals));
  for (const page of pages) expect(await page.locator('.podium .place-1 b').allTextContents()).toEqual(winners);
  expect(await host.locator('.chart polyline').count()).toBe(4);
  expect(await host.locator('.chart g text').allTextContents()).toEqual(NAMES);
  expect(await host.locator('.review table').count()).toBe(0);

  const [download] = await Promise.all([host.waitForEvent('download'), host.click('.onward [download]')]);
  const csv = await readFile(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toMatch(/^lora-.+\.csv$/);
  expect(csv).toMatch(/^\uFEFF.*"Đorđe","Љиљана","'=1\+1","<b>x<\/b>"/);
  expect(csv).toContain(totals.join());

  for (const page of pages) await page.click('[value=rematch]');
  for (const page of pages) {
    await expect.poll(() => readTable(page)).toMatchObject({ phase: 'playing', deal: '1', totals: '0,0,0,0' });
    expect(await attributesOf(page, '[data-dealer]', 'data-dealer')).toEqual(['2']);
    expect(await textOf(page, '#notice')).toBe('');
    expect(page.url()).toBe(`${site.url}/m/${code}`);
  }
  expect(
    traffic.map(({ loads }) => loads),
    'the home page and the table, once each',
  ).toEqual([2, 2, 2, 2]);
}, 240_000);
