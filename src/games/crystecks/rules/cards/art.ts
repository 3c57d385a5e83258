import { STICKERS, type StickerId } from './stickers.ts';

// Cards store these ids, so none is ever removed or renamed.
export const BACKGROUNDS = [
  ...(['glade', 'deepwood', 'meadow', 'emberwood', 'volcano', 'sunset', 'moonpool', 'depths', 'falls'] as const),
  ...(['clouds', 'aurora', 'peaks', 'toadstools', 'dream', 'cave', 'temple', 'dawn', 'stars'] as const),
] as const;
export const TINTS = [
  ...(['ember', 'ruby', 'amber', 'gold', 'lime', 'leaf', 'jade', 'ice', 'sky'] as const),
  ...(['sea', 'violet', 'orchid', 'rose', 'pearl', 'stone', 'bark', 'night', 'rainbow'] as const),
] as const;
export const FILTERS = ['none', 'glow', 'shine', 'shadow', 'ghost', 'outline', 'flat'] as const;

export type Background = (typeof BACKGROUNDS)[number];
export type Tint = (typeof TINTS)[number];
export type Filter = (typeof FILTERS)[number];

export const MOST_STICKERS = 8;

/** The square from 0 to 100 is always in sight. A wide or a tall window shows some of what lies around it. */
export const RANGES = {
  place: { least: -30, most: 130 },
  size: { least: 5, most: 160 },
  turn: { least: -180, most: 180 },
  flip: { least: 0, most: 1 },
} as const;

/** A list and not an object, since every journal holds two whole decks. The place is that of its centre. */
export type Sticker = readonly [
  id: StickerId,
  x: number,
  y: number,
  size: number,
  turn: number,
  tint: Tint,
  filter: Filter,
  flip: 0 | 1,
];

/** A picture, as data: stickers on a background, the last on top. */
export interface Art {
  readonly background?: Background;
  readonly stickers?: readonly Sticker[];
}

type Check = (value: unknown) => boolean;

const STICKER_FIELDS: readonly Check[] = [
  among(STICKERS),
  within(RANGES.place),
  within(RANGES.place),
  within(RANGES.size),
  within(RANGES.turn),
  among(TINTS),
  among(FILTERS),
  within(RANGES.flip),
];

/** Leaves out unknown fields and an empty list, so that one picture has one form. */
export function parseArt(input: unknown): Art | undefined {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return undefined;
  const { background, stickers = [] } = input as Record<string, unknown>;
  if (background !== undefined && !among(BACKGROUNDS)(background)) return undefined;
  if (!Array.isArray(stickers) || stickers.length > MOST_STICKERS || !stickers.every(isSticker)) return undefined;
  return {
    ...(background !== undefined && { background: background as Background }),
    ...(stickers.length > 0 && { stickers: stickers.map(copied) }),
  };
}

function isSticker(input: unknown): input is Sticker {
  if (!Array.isArray(input) || input.length !== STICKER_FIELDS.length) return false;
  return STICKER_FIELDS.every((fits, index) => fits(input[index]));
}

/** Adding 0 turns −0, which JSON reads but does not write, into 0. */
function copied([id, x, y, size, turn, tint, filter, flip]: Sticker): Sticker {
  return [id, x + 0, y + 0, size, turn + 0, tint, filter, flip ? 1 : 0];
}

function among(ids: readonly unknown[]): Check {
  return (value) => ids.includes(value);
}

function within({ least, most }: { readonly least: number; readonly most: number }): Check {
  return (value) => typeof value === 'number' && Number.isInteger(value) && least <= value && value <= most;
}
