import { describe, expect, test } from 'vitest';
import { STICKERS } from '../../../src/games/crystecks/rules/cards/stickers.ts';
import { pictureOf } from '../../../src/games/crystecks/web/picture.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { misfits } from '../fit/misfits.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, centreOf, pressEvery, SMALL_PHONE, setHidden, textOf } from '../support/browser.ts';
import { fingersOn, holdMouse, onScreen, openEditor } from '../support/sticker-editor.ts';

const SHIELD = ['shield', 40, 50, 60, 0, 'ember', 'glow', 0];
const DROP = ['water-drop', 80, 20, 30, 0, 'sky', 'shadow', 0];
const ART = { background: 'glade', stickers: [SHIELD, DROP] };

const at = (sticker, ...pose) => sticker.toSpliced(1, pose.length, ...pose);
const show = (page, art, crystal) =>
  page.evaluate(([json, crystal]) => editor.show(json, crystal), [JSON.stringify(art), crystal]);

describe('with a mouse', () => {
  test('a click chooses a sticker, and a drag or a handle changes it in one step', async () => {
    const { page, heard, stickers } = await openEditor(ART);
    const drag = async (from, to) => {
      await holdMouse(page, from, await onScreen(page, to));
      await page.mouse.up();
    };
    await page.mouse.click(...(await onScreen(page, [40, 50])));
    expect(await textOf(page, '.sticker-layers [aria-pressed=true]')).toBe('1. Shield');
    expect(await heard()).toEqual([]);
    await drag(await onScreen(page, [40, 50]), [50, 60]);
    expect(await stickers()).toEqual([at(SHIELD, 50, 60), DROP]);
    await drag(await centreOf(page, '[data-handle=turn]'), [70, 81]);
    expect(await stickers()).toEqual([at(SHIELD, 50, 60, 60, 90), DROP]);
    await drag(await centreOf(page, '[data-handle=size]'), [30, 80]);
    expect((await stickers())[0][3]).toBeCloseTo(37, -1);
    expect(await heard()).toHaveLength(3);
  });

  test('a chosen sticker is dragged from under a larger one, and stops at the limit', async () => {
    const { page, press, stickers } = await openEditor({ stickers: [at(DROP, 40, 50), SHIELD] });
    await press('1. Drop');
    await holdMouse(page, await onScreen(page, [40, 50]), await onScreen(page, [200, 50]));
    await page.mouse.up();
    expect(await stickers()).toEqual([at(DROP, 130, 50), SHIELD]);
  });

  test('a drag is kept when the tab is hidden', async () => {
    const { page, heard } = await openEditor(ART);
    await holdMouse(page, await onScreen(page, [80, 20]), await onScreen(page, [70, 30]));
    await setHidden(page, true);
    const kept = [{ ...ART, stickers: [SHIELD, at(DROP, 70, 30)] }];
    expect(await heard()).toEqual(kept);
    await page.mouse.move(...(await onScreen(page, [10, 10])));
    await page.mouse.up();
    expect(await heard()).toEqual(kept);
  });

  test('buttons and sliders do everything, and the canvas shows what a card would', async () => {
    const { page, heard, press, tab } = await openEditor({});
    for (const name of ['Fox', 'Fliers', 'Owl', 'Duplicate', 'Flip', 'Backward', 'Backward', 'Forward'])
      await press(name);
    for (const [panel, name] of Object.entries({
      Background: 'Aurora',
      Tint: 'Jade',
      Filter: 'Shadow',
      Place: 'Turn left',
    })) {
      await tab(panel);
      await press(name);
    }
    const steps = (await heard()).length;
    const [x, y] = await centreOf(page, '#sticker-size');
    await holdMouse(page, [x, y], [x + 400, y]);
    await page.mouse.up();
    expect(await heard()).toHaveLength(steps + 1);
    for (const name of ['3. Owl', 'Remove']) await press(name);

    const art = (await heard()).at(-1);
    const [fox, owl] = [
      ['fox', 50, 52, 70, 0, 'amber', 'none', 0],
      ['owl', 32, 84, 160, -5, 'jade', 'shadow', 1],
    ];
    expect(art).toEqual({ background: 'aurora', stickers: [fox, owl] });
    await page.$eval('h1', (heading, picture) => heading.insertAdjacentHTML('beforeend', picture), pictureOf(art, 1));
    const shapesIn = (svg) =>
      page.$$eval(`${svg} :is(use, circle)`, (shapes) => shapes.map((shape) => shape.outerHTML));
    expect(await shapesIn('.sticker-canvas')).toEqual(await shapesIn('h1'));
  });
});

describe('by touch', () => {
  test('a drag moves a sticker and not the page, and is kept if it is cancelled', async () => {
    const { page, heard } = await openEditor(ART, SMALL_PHONE);
    const touch = await fingersOn(page);
    const top = await page.evaluate('scrollY');
    await touch('touchStart', [40, 50]);
    for (const y of [35, 20, 10]) await touch('touchMove', [40, y]);
    await touch('touchCancel');
    expect(await heard()).toEqual([{ ...ART, stickers: [at(SHIELD, 40, 10), DROP] }]);
    expect(await page.evaluate('scrollY')).toBe(top);
  });

  test('a swipe on the bare background scrolls the page', async () => {
    const { page, heard } = await openEditor(ART, SMALL_PHONE);
    const touch = await fingersOn(page);
    const top = await page.evaluate('scrollY');
    await touch('touchStart', [95, 95]);
    for (const y of [75, 55, 35]) await touch('touchMove', [95, y]);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(top);
    expect(await heard()).toEqual([]);
  });

  test.for([
    ['on it', 50, at(SHIELD, 40, 50, 120, 90), DROP],
    ['beside it', 95, SHIELD, at(DROP, 80, 20, 60, 90)],
  ])('two fingers %s size and turn a sticker in one step', async ([, y, ...stickers]) => {
    const { page, heard } = await openEditor(ART, SMALL_PHONE);
    const touch = await fingersOn(page);
    await touch('touchStart', [30, y]);
    await touch('touchStart', [30, y], [50, y]);
    await touch('touchMove', [28, y - 12], [52, y + 12]);
    await touch('touchMove', [40, y - 20], [40, y + 20]);
    await touch('touchEnd');
    expect(await heard()).toEqual([{ ...ART, stickers }]);
    expect(await page.evaluate('visualViewport.scale')).toBe(1);
  });

  test('a double tap adds one sticker, while quick taps on a nudge or on undo all count', async () => {
    const { page, heard, stickers, tab } = await openEditor({}, SMALL_PHONE);
    const tapQuickly = async (selector, times) => {
      const point = await centreOf(page, selector);
      await pressEvery(page, 100);
      for (let tap = 0; tap < times; tap++) await page.touchscreen.tap(...point);
    };
    await tapQuickly('[value=fox]', 2);
    expect(await heard()).toHaveLength(1);
    await tab('Place');
    await tapQuickly('[value=x-more]', 5);
    expect((await stickers())[0][1]).toBe(60);
    await tapQuickly('[value=undo]', 4);
    expect((await stickers())[0][1]).toBe(52);
  });
});

describe('by keys', () => {
  test('a picture is made with no pointer', async () => {
    const { page, heard } = await openEditor({});
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await page.focus('.sticker-canvas');
    await type('Tab Tab Tab Tab ArrowRight Enter Tab ArrowRight Enter');
    await type('Shift+ArrowLeft ArrowUp + + - r r Shift+R d f PageDown d Delete 2 ArrowDown');
    expect(await textOf(page, '[data-describes]')).toBe('Barn owl, 2 of 2. Across 40, down 52, size 72, turn 5.');
    await type('Tab Tab Tab ArrowRight Tab Home Enter Shift+Tab ArrowRight Tab End Space');
    await type('Shift+Tab End Tab ArrowRight Enter');
    const stickers = [
      ['barn-owl', 48, 59, 72, -5, 'pearl', 'none', 1],
      ['barn-owl', 40, 52, 73, 5, 'rainbow', 'none', 0],
    ];
    expect((await heard()).at(-1)).toEqual({ background: 'glade', stickers });
  });

  test.for([
    ['.sticker-canvas', 'ArrowLeft', at(DROP, 75)],
    ['.sticker-canvas', 'Delete'],
    ['#sticker-size', 'ArrowRight', at(DROP, 80, 20, 35)],
  ])('on %s, holding %s is one step', async ([selector, key, ...top]) => {
    const { page, heard, tab } = await openEditor(ART);
    await tab('Place');
    await page.focus(selector);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await page.keyboard.press('Control+z');
    expect(await heard()).toEqual([{ ...ART, stickers: [SHIELD, ...top] }, ART]);
  });

  test('undo and redo work from anywhere but a text field, and only while the editor is shown', async () => {
    const { page, heard, press } = await openEditor(ART);
    await press('Remove');
    await page.press('[aria-label=Name]', 'Control+z');
    for (const key of ['Control+z', 'Control+y', 'Meta+z', 'Meta+Shift+Z']) await page.press('main .button', key);
    await page.$eval('main form', (form) => form.toggleAttribute('hidden'));
    await page.keyboard.press('Control+z');
    expect((await heard()).map(({ stickers }) => stickers.length)).toEqual([1, 2, 1, 2, 1]);
  });
});

test('a picture from the host is a step that it is not told of, and a new crystal is none', async () => {
  const { page, heard, press } = await openEditor({});
  await show(page, {}, 3);
  expect(await attributesOf(page, '.sticker-canvas use', 'href')).toEqual(['#b-moonpool', '#s-floating-crystal']);
  expect(await page.getAttribute('[value=undo]', 'aria-disabled')).toBe('true');
  await show(page, ART, 3);
  expect(await heard()).toEqual([]);
  for (const name of ['Undo', 'Redo']) await press(name);
  expect(await heard()).toEqual([{}, ART]);
});

test('a full picture says so, and takes no more', async () => {
  const { page, heard, press } = await openEditor({ stickers: Array(7).fill(DROP) });
  expect(await textOf(page, '.sticker-notice')).toBe('');
  await press('Fox');
  expect(await textOf(page, '.sticker-notice')).toBe('A picture holds 8 stickers. Remove one to add another.');
  await page.keyboard.press('d');
  for (const value of ['fox', 'duplicate']) await page.click(`[value=${value}]`, { force: true });
  expect(await heard()).toHaveLength(1);
  await audit(page, 'a full picture', '.sticker-editor');
});

test('the picker offers every sticker, one group at a time', async () => {
  const { page } = await openEditor({});
  const offered = [];
  for (const group of await page.locator('.sticker-groups button').all()) {
    await group.click();
    offered.push(...(await attributesOf(page, '[data-palette=add] use', 'href')));
  }
  expect(offered).toEqual(STICKERS.map((id) => `#s-${id}`));
});

test.for([
  [320, 500, 'sr-Cyrl'],
  [360, 512, 'en'],
  [640, 280, 'sr-Latn'],
  [1366, 650, 'sr-Cyrl'],
])('all of it fits %i×%i in %s, under a bar of 3rem', async ([width, height, language]) => {
  const { page } = await openEditor(ART, { viewport: { width, height } }, TRANSLATORS[language]);
  expect((await page.locator('.sticker-desk').boundingBox()).height).toBeLessThanOrEqual(height - 48);
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    expect(await misfits(page), await tab.textContent()).toEqual([]);
    await audit(page, await tab.textContent(), '.sticker-editor');
  }
});
