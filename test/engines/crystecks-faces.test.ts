import { expect, it } from 'vitest';
import { faceOf } from '../../src/games/crystecks/web/card-face.ts';
import { inspectFaces, showFaces } from '../games/crystecks/web/gallery.ts';
import { CARDS_TO_FIT } from '../games/crystecks/web/sample-cards.ts';
import { TRANSLATORS } from '../support/translators.ts';
import { ENGINES, launch } from './engines.ts';
import { pageErrors } from './page-errors.ts';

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
