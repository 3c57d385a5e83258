import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { faceOf } from '../../../src/games/crystecks/web/card-face.ts';
import { render } from '../../../src/web/render/templates.ts';
import { inspectFaces, showFaces } from '../../games/crystecks/web/gallery.ts';
import { CARDS_TO_FIT, sampleCard } from '../../games/crystecks/web/sample-cards.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { misfits } from '../fit/misfits.ts';
import { audit } from '../support/audits.ts';
import { centreOf, newProfile, pressEvery } from '../support/browser.ts';
import { openSite } from '../support/table.ts';

const SMALL = ['cost', 'numbers'];
const MIDDLE = ['cost', 'name', 'numbers'];
const FULL = [...MIDDLE, 'rules', 'type'];
const PARTS = { 44: SMALL, 70: SMALL, 84: MIDDLE, 90: MIDDLE, 167: MIDDLE, 168: FULL, 170: FULL, 320: FULL };

const OWL = sampleCard('common 1C 2/1: drifting, eager', { name: 'Owl' });
const GUST = sampleCard('common C cantrip: draw', { name: 'Gust' });
const CROWDED = CARDS_TO_FIT.at(-2);

async function openGallery(cards, t = TRANSLATORS.en, profile = {}) {
  const [site, page] = [await openSite(), await newProfile(profile)];
  await page.goto(`${site.url}/games/crystecks`);
  const given = [cards.map((card) => faceOf(card, t)), render('crystecks/glossary', {}, t)];
  await page.evaluate(`(${showFaces})(...${JSON.stringify(given)})`);
  return page;
}

/** A press on a card enlarges it. Its Play button counts its presses in the page's title. */
async function openEnlarger(cards, t = TRANSLATORS.en, profile = {}) {
  const page = await openGallery(cards, t, profile);
  await page.evaluate(inspectFaces, 60);
  const contents = `
    import { enlarge } from './src/games/crystecks/browser/enlarge.ts';
    document.title = '';
    document.onkeydown = ({ key }) => { if (key === 'p') document.title += 'key '; };
    for (const card of document.querySelectorAll('main > button')) {
      const play = Object.assign(document.createElement('button'), { className: 'button', textContent: 'Play' });
      play.onclick = () => { document.title += 'played '; };
      card.onclick = () => enlarge(card, play);
    }`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  await page.evaluate(outputFiles[0].text);
  return page;
}

const isOpen = (page) => page.locator('#enlarged').isVisible();

test.for(Object.keys(TRANSLATORS))('no face clips at any size in %s', async (language) => {
  const page = await openGallery(CARDS_TO_FIT, TRANSLATORS[language]);
  for (const [width, parts] of Object.entries(PARTS)) {
    const found = await page.evaluate(inspectFaces, Number(width));
    expect(found.faults, `at ${width} px`).toEqual([]);
    expect(found.parts, `at ${width} px`).toEqual(parts);
    const ours = found.taller.filter((name) => !CARDS_TO_FIT.slice(-2).some((card) => card.name === name));
    expect(ours, `taller than 5:7 at ${width} px`).toEqual([]);
  }
});

test('the smallest face still names its button in full, and its numbers can be hidden', async () => {
  const page = await openGallery([OWL]);
  await page.evaluate(inspectFaces, 44);
  const name = 'Owl Costs 1 Prism, 1 Cyan Fiend Common Drifting Eager Power 2, health 1';
  expect(await page.getByRole('button', { name, exact: true }).count()).toBe(1);
  expect(await page.isVisible('.power-badge')).toBe(true);
  await page.$eval('main', (main) => main.style.setProperty('--printed', 'hidden'));
  expect(await page.isVisible('.power-badge')).toBe(false);
});

describe('an enlarged card', () => {
  test('is shown in full, with its own keywords explained', async () => {
    const page = await openEnlarger([OWL, GUST]);
    const explained = () => page.locator('#enlarged dt:visible').allTextContents();
    await page.click('main > button');
    expect((await page.locator('#enlarged .face-rules').boundingBox()).width).toBeGreaterThan(150);
    expect(await explained()).toEqual(['Drifting', 'Eager']);
    await audit(page, 'an enlarged card', '#enlarged');
    await page.keyboard.press('Escape');
    await page.click('main > button + button');
    expect(await page.locator('#enlarged .face-name').allTextContents()).toEqual(['Gust']);
    expect(await explained()).toEqual([]);
  });

  test('closes on Esc, a press outside or a button, and gives the focus back', async () => {
    const page = await openEnlarger([GUST, OWL]);
    const ways = [
      () => page.keyboard.press('Escape'),
      () => page.mouse.click(880, 540),
      () => page.click('#enlarged .tool'),
      () => page.click('#enlarged .button'),
    ];
    for (const close of ways) {
      await page.press('main > button + button', 'Enter');
      await page.keyboard.press('p');
      expect(await isOpen(page)).toBe(true);
      await close();
      expect(await isOpen(page)).toBe(false);
      expect(await page.textContent(':focus .face-name')).toBe('Owl');
    }
    expect(await page.title()).toBe('played');
  });

  test('stays open after a double click, and after a press on the card itself', async () => {
    const page = await openEnlarger([OWL]);
    await pressEvery(page, 100);
    await page.mouse.dblclick(...(await centreOf(page, 'main > button')));
    expect(await isOpen(page)).toBe(true);
    await pressEvery(page, 1000);
    await page.click('#enlarged .face');
    expect(await isOpen(page)).toBe(true);
  });

  test.for([
    [320, 500],
    [640, 280],
    [1920, 1080],
  ])('fits %i×%i', async ([width, height]) => {
    const page = await openEnlarger([OWL, CROWDED], TRANSLATORS['sr-Cyrl'], { viewport: { width, height } });
    for (const card of await page.locator('main > button').all()) {
      await card.click();
      expect(await misfits(page)).toEqual([]);
      expect(await page.$eval('#enlarged', (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      await page.keyboard.press('Escape');
    }
  });
});
