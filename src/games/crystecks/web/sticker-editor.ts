import type { Translate } from '../../../i18n/translate.ts';
import { render } from '../../../web/render/templates.ts';
import type { Limits } from '../browser/stickers/edits.ts';
import { type Art, BACKGROUNDS, FILTERS, MOST_STICKERS, RANGES, TINTS, type Tint } from '../rules/cards/art.ts';
import type { Crystal } from '../rules/cards/crystals.ts';
import { STICKER_GROUPS } from '../rules/cards/stickers.ts';
import { PLAIN } from './picture.ts';

/** The tint that a sticker has in the picker, and when it is first put on. */
const FIRST_TINTS: Readonly<Record<keyof typeof STICKER_GROUPS, Tint>> = {
  beasts: 'amber',
  fliers: 'pearl',
  swimmers: 'ice',
  folk: 'rose',
  plants: 'lime',
  crystals: 'orchid',
  elements: 'ember',
  weather: 'gold',
  magic: 'violet',
  things: 'gold',
};

export const LIMITS: Limits = {
  stickers: MOST_STICKERS,
  x: RANGES.place,
  y: RANGES.place,
  size: RANGES.size,
  turn: RANGES.turn,
};

/** It carries ids and names alone. browser/stickers/editor.ts draws the picture, and each picker as it is opened. */
export function stickerEditor(art: Art, crystal: Crystal, t: Translate): string {
  const data = {
    setup: { art, crystal, plains: PLAIN, limits: LIMITS },
    groups: STICKER_GROUPS,
    firstTints: FIRST_TINTS,
    palettes: { background: BACKGROUNDS, tint: TINTS, filter: FILTERS },
  };
  return render('crystecks/stickers/editor', data, t);
}
