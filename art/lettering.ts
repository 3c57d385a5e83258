import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import type { Rank } from './deck.js';
import { bakePath } from './svg.js';

interface Box {
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

const fontFile = createRequire(import.meta.url).resolve('@fontsource/lora/files/lora-latin-700-normal.woff');
const font = opentype.parse(new Uint8Array(readFileSync(fontFile)).buffer);

/** Outlines are stored at four times card scale so that whole numbers are fine enough. */
const FINE = 4;

function fit(character: string, box: Box): string {
  const outline = font.charToGlyph(character).getPath(0, 0, 1000);
  const { x1, y1, x2, y2 } = outline.getBoundingBox();
  const scale = `scale(${(FINE * box.width) / (x2 - x1)} ${(FINE * box.height) / (y2 - y1)})`;
  return bakePath(outline.toPathData(2), `translate(${FINE * box.left}) ${scale} translate(${-x1} ${-y1})`);
}

function centred(character: string, width: number, height = 52): string {
  return fit(character, { left: -width / 2, width, height });
}

const OUTLINES: Readonly<Record<Rank, string>> = {
  2: centred('2', 37),
  3: centred('3', 37),
  4: centred('4', 41),
  5: centred('5', 36),
  6: centred('6', 38),
  7: centred('7', 36),
  8: centred('8', 38),
  9: centred('9', 38),
  // The typeface's figures turn spindly when two are squeezed into one column, so these are drawn to fit.
  T: 'M-96 18l44-18h14v190l14 6v12h-70v-12l14-6V36H-96zM40 0c38 0 56 42 56 104S78 208 40 208-16 166-16 104 2 0 40 0zm0 18c-12 0-16 30-16 86s4 86 16 86 16-30 16-86-4-86-16-86z',
  J: centred('J', 33, 53),
  Q: centred('Q', 46, 56),
  K: centred('K', 46),
  A: centred('A', 47),
};

/** A rank in the Lora typeface, thickened, hanging from the given point. */
export function rankMark(rank: Rank, x: number, y: number, colour: string): string {
  return `<path transform="translate(${x} ${y})scale(${1 / FINE})" stroke="${colour}" stroke-width="6" stroke-linejoin="round" d="${OUTLINES[rank]}"/>`;
}
