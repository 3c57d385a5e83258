import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { circles } from './circles.ts';
import { crystecksDecks } from './crystecks/decks.ts';
import { crystecksLab } from './crystecks/lab.ts';
import { crystecksPrinter } from './crystecks/printer.ts';
import { crystecksSets } from './crystecks/sets.ts';
import { crystecks } from './crystecks/table.ts';
import { hoverDuel } from './hover-duel.ts';
import { liarsDice } from './liars-dice.ts';
import { lora } from './lora.ts';
import { loraLearning } from './lora-learning.ts';
import { loraPad } from './lora-pad.ts';
import { misfits } from './misfits.ts';
import { site } from './site.ts';
import { speed } from './speed.ts';
import type { Stop, Tour } from './tour.ts';

const TOURS: Readonly<Record<string, Tour>> = {
  site,
  circles,
  lora,
  'lora-learning': loraLearning,
  'lora-pad': loraPad,
  speed,
  'liars-dice': liarsDice,
  'hover-duel': hoverDuel,
  crystecks,
  'crystecks-decks': crystecksDecks,
  'crystecks-sets': crystecksSets,
  'crystecks-printer': crystecksPrinter,
  'crystecks-lab': crystecksLab,
};

/** What is left of a window inside the browser's own bars, from the smallest phone up. */
const WINDOWS = [
  [320, 500],
  [360, 512],
  [360, 640],
  [412, 780],
  [640, 280],
  [667, 375],
  [768, 1024],
  [650, 500],
  [900, 560],
  [1366, 650],
  [1920, 1080],
] as const;

const wanted = process.env.WINDOWS?.split(',').map((size) => size.split('x').map(Number) as [number, number]);
const takesPictures = import.meta.env.MODE === 'screenshots';
const WALK_MS = 400_000;

function stopsOf(tour: string): Stop {
  return async (name, page, { over, arrange } = {}) => {
    for (const [width, height] of wanted ?? WINDOWS) {
      await page.setViewportSize({ width, height });
      await arrange?.();
      expect.soft(await misfits(page, over), `${name} at ${width}×${height}`).toEqual([]);
      const path = `screenshots/${width}x${height}/${tour}-${name.replaceAll(' ', '-')}.png`;
      if (takesPictures) await page.screenshot({ path, fullPage: true });
    }
  };
}

test('every game has a tour', () => {
  expect(Object.keys(TOURS)).toEqual(expect.arrayContaining(CATALOG.map(({ game }) => game.id)));
});

describe.each(Object.entries(TOURS))('%s', (id, tour) => {
  test.each(Object.entries(tour))(
    '%s: nothing is covered, clipped or too small',
    (_, walk) => walk(stopsOf(id)),
    WALK_MS,
  );
});
