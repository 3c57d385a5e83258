import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { concedeAt } from '../../games/crystecks/sets/collector.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, newProfile, SHAPES, SMALL_PHONE, textOf } from '../support/browser.ts';
import { fillTheRest, makeCard, printDraft, saved, startDraft } from '../support/printer.ts';
import { openSite, serverOf } from '../support/table.ts';

const SET_NAME = 'Đurđevak: "Љ" <b>2</b>';
const CARD_NAME = 'Љиљан & "Co"';
const ROAD_MS = 240_000;

/** Tears every pack open with a double click, and returns the cards. */
async function openPacks(page: Page): Promise<string[]> {
  await page.waitForSelector('[data-pack]');
  for (const pack of await page.locator('[data-pack]').all()) await pack.locator('summary').dblclick();
  return attributesOf(page, '[data-pack] [data-key]:visible', 'data-key');
}

async function deckOfPacks(page: Page): Promise<void> {
  await page.dblclick('#deck-of-packs');
  await page.waitForSelector('[data-deck-size]:text("30")', { state: 'attached' });
}

test(
  'a set goes from an empty draft to a friend, and by its file to a duel on another server',
  async () => {
    const [home, abroad] = [await openSite(), await openSite()];
    const ana = await newProfile(SMALL_PHONE);
    await startDraft(ana, home.url);
    await ana.fill('#set-name', SET_NAME);
    await saved(ana);
    await makeCard(ana, 1, CARD_NAME);
    await fillTheRest(ana);
    const id = await printDraft(ana);
    expect(new Set(await openPacks(ana)).size).toBe(15);
    await audit(ana, 'open packs');
    await ana.tap('[href$="#pass-on"]');
    const link = await ana.inputValue('#pass-on .copy input');
    await audit(ana, 'an accepted set');
    await ana.goto(`${home.url}/crystecks/shop`);
    expect(await attributesOf(ana, '[data-printers]', 'data-printers')).toEqual(['0']);
    await audit(ana, 'the shop');

    const boris = await newProfile(SHAPES['1366×650']);
    await boris.goto(link);
    expect([await textOf(boris, 'h1'), await textOf(boris, '#look-1 .face-name')]).toEqual([SET_NAME, CARD_NAME]);
    await boris.click('#reroll-1-name');
    await boris.waitForSelector('#look-1[data-replaced=true]');
    expect(await textOf(boris, '#look-1 .face-name')).not.toBe(CARD_NAME);
    await audit(boris, 'approving a set');
    await boris.dblclick('#approve');
    expect(new Set(await openPacks(boris)).size).toBe(15);
    await boris.click('[href$="#pass-on"]');
    const [download] = await Promise.all([boris.waitForEvent('download'), boris.click('[download]')]);

    const ceca = await newProfile(SMALL_PHONE);
    await ceca.goto(`${abroad.url}/crystecks`);
    const file = { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
    await ceca.setInputFiles('[name=set]', { ...file, mimeType: 'application/json' });
    await ceca.tap('#open-file');
    await ceca.waitForURL(`${abroad.url}/crystecks/sets/${id}`);
    expect(await textOf(ceca, '#look-1 .face-name')).toBe(CARD_NAME);
    await ceca.check('.approve [name=distribute] >> nth=0');
    await ceca.tap('#approve');
    const owned = await openPacks(ceca);
    await deckOfPacks(ceca);
    await ceca.tap('text=Duel a friend');
    await ceca.fill('[name=nickname]', 'Ceca');
    await ceca.tap('.door .primary');
    await ceca.waitForSelector('[data-own-deck]');

    const dule = await newProfile();
    await dule.goto(ceca.url());
    await dule.fill('[name=nickname]', 'Dule');
    await dule.click('[action="/join"] button');
    await dule.waitForSelector('[data-phase=playing]');
    const server = serverOf(abroad, ceca.url());
    const brought = server.match.seats[0].loadout.lines.map(({ card }) => `${card.set}.${card.number}`);
    expect(brought.sort()).toEqual(owned.sort());
    await concedeAt(server, 6, 2);
    await ceca.waitForSelector('[data-earned="12"]');
    await dule.waitForSelector('[data-earned="8"]');
    await dule.click(`[data-offer="${id}"]`);
    await dule.waitForSelector('[data-set-state=offered]');
    expect(await textOf(dule, 'h1')).toBe(SET_NAME);
  },
  ROAD_MS,
);
