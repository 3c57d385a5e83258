import { expect, it } from 'vitest';
import { faceOf } from '../../../src/games/crystecks/web/card-face.ts';
import { stickerEditor } from '../../../src/games/crystecks/web/sticker-editor.ts';
import { inspectFaces, showFaces } from '../../games/crystecks/web/gallery.ts';
import { CARDS_TO_FIT } from '../../games/crystecks/web/sample-cards.ts';
import { hostScript, showEditor } from '../../games/crystecks/web/sticker-host.ts';
import { TRANSLATORS } from '../../support/translators.ts';
import { ENGINES, launch } from '../engines.ts';
import { pageErrors } from '../page-errors.ts';

const SHIELD = ['shield', 30, 50, 50, 0, 'ember', 'glow', 0];
const DROP = ['water-drop', 80, 20, 30, 0, 'sky', 'none', 0];

/** Runs in the page. */
function pointIn(selector: string, across: number, down: number) {
  const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: Math.round(left + width * across), y: Math.round(top + height * down) };
}

it.for(ENGINES)('$name draws every sticker of the Crystecks cards, and clips no face', async (engine) => {
  const { url, driver } = await launch(engine);
  await driver.visit(`${url}/games/crystecks`);
  await driver.run(
    showFaces,
    CARDS_TO_FIT.map((card) => faceOf(card, TRANSLATORS['sr-Cyrl'])),
  );
  for (const width of [44, 90, 170]) {
    expect((await driver.run(inspectFaces, width)).faults, `at ${width} px`).toEqual([]);
  }
  expect(await pageErrors(driver)).toEqual([]);
});

it.for(ENGINES)('$name drags a sticker, and turns it by its handle', async (engine) => {
  const { url, driver } = await launch(engine);
  const inPicture = (x, y) => driver.run(pointIn, '.sticker-window', x / 100, y / 100);
  await driver.visit(`${url}/games/crystecks`);
  await driver.run(showEditor, stickerEditor({ stickers: [SHIELD, DROP] }, 1, TRANSLATORS.en));
  await driver.run(new Function(await hostScript()));
  await driver.stroke(await inPicture(30, 50), await inPicture(50, 60));
  await driver.stroke(await driver.run(pointIn, '[data-handle=turn]', 0.5, 0.5), await inPicture(70, 80));
  expect(await driver.run(() => heard.map((json) => JSON.parse(json).stickers[0].slice(1, 5)))).toEqual([
    [50, 60, 50, 0],
    [50, 60, 50, 90],
  ]);
  expect(await pageErrors(driver)).toEqual([]);
});
