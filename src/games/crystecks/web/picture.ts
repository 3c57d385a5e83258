import { completed, drawBackground, drawSticker, inSquare } from '../browser/stickers/drawing.ts';
import type { Art, Background, Tint } from '../rules/cards/art.ts';
import type { Crystal } from '../rules/cards/crystals.ts';

export const PLAIN: Readonly<Record<Crystal, readonly [Background, Tint]>> = [
  ['cave', 'pearl'],
  ['emberwood', 'ember'],
  ['glade', 'leaf'],
  ['moonpool', 'sky'],
  ['clouds', 'ice'],
  ['toadstools', 'orchid'],
  ['temple', 'gold'],
];

/** An SVG that refers to the sprite. */
export function pictureOf(art: Art, crystal: Crystal): string {
  const { background, stickers } = completed(art, PLAIN[crystal]);
  return inSquare(drawBackground(background) + stickers.map(drawSticker).join(''));
}
