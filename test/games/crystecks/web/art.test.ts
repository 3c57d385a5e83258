import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BACKGROUNDS,
  FILTERS,
  MOST_STICKERS,
  parseArt,
  RANGES,
  TINTS,
} from '../../../../src/games/crystecks/rules/cards/art.ts';
import { CRYSTALS } from '../../../../src/games/crystecks/rules/cards/crystals.ts';
import { STICKERS } from '../../../../src/games/crystecks/rules/cards/stickers.ts';
import { pictureOf } from '../../../../src/games/crystecks/web/picture.ts';
import { loadAssets } from '../../../../src/web/http/assets.ts';
import { parseMarkup } from '../../../support/markup.ts';

const FOX = ['fox', 50, 55, 70, 0, 'ember', 'glow', 0];
const FIELDS = ['id', 'x', 'y', 'size', 'turn', 'tint', 'filter', 'flip'];
const withField = (field, value) => ({ stickers: [FOX.with(FIELDS.indexOf(field), value)] });

const whole = ({ least, most }) => fc.integer({ min: least, max: most });
const anySticker = fc.tuple(
  fc.constantFrom(...STICKERS),
  ...[RANGES.place, RANGES.place, RANGES.size, RANGES.turn].map(whole),
  fc.constantFrom(...TINTS),
  fc.constantFrom(...FILTERS),
  whole(RANGES.flip),
);
const anyArt = fc.record(
  {
    background: fc.constantFrom(...BACKGROUNDS),
    stickers: fc.array(anySticker, { minLength: 1, maxLength: MOST_STICKERS }),
  },
  { requiredKeys: [] },
);

describe('parseArt', () => {
  it('takes an empty picture', () => {
    expect(parseArt({})).toStrictEqual({});
  });

  it('gives back any legal picture, through JSON too', () => {
    const property = fc.property(anyArt, (art) => {
      expect(parseArt(JSON.parse(JSON.stringify(parseArt(art))))).toEqual(art);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('gives one picture one form', () => {
    expect(parseArt({ background: 'cave', stickers: [], note: 'x' })).toStrictEqual({ background: 'cave' });
    expect(parseArt(JSON.parse('{"stickers":[["fox",-0,-0,70,-0,"ember","glow",-0]]}'))).toStrictEqual({
      stickers: [['fox', 0, 0, 70, 0, 'ember', 'glow', 0]],
    });
  });

  it.for([
    ['x', -30, 130],
    ['y', -30, 130],
    ['size', 5, 160],
    ['turn', -180, 180],
    ['flip', 0, 1],
  ])('takes as %s a whole number from %i to %i', ([field, least, most]) => {
    for (const good of [least, most]) expect(parseArt(withField(field, good))).toEqual(withField(field, good));
    for (const bad of [least - 1, most + 1, least + 0.5, `${most}`, Number.NaN, null, true]) {
      expect(parseArt(withField(field, bad)), String(bad)).toBeUndefined();
    }
  });

  it('takes eight stickers and not nine', () => {
    expect(parseArt({ stickers: Array(8).fill(FOX) })?.stickers).toHaveLength(8);
    expect(parseArt({ stickers: Array(9).fill(FOX) })).toBeUndefined();
  });

  it.for(
    [
      ...[undefined, null, 'glade', 3, [], [FOX]],
      ...['Glade', 'constructor', '', null, ['glade']].map((background) => ({ background })),
      ...[null, 'fox', FOX, { length: 0 }, [null], [FOX.slice(1)], [[...FOX, 0]]].map((stickers) => ({ stickers })),
      ...['id', 'tint', 'filter'].flatMap((field) => ['"><b>', 'toString', 0].map((id) => withField(field, id))),
    ].map((junk) => [junk]),
  )('refuses %j', ([junk]) => {
    expect(parseArt(junk)).toBeUndefined();
  });
});

describe('the sprite', () => {
  const sprite = String(loadAssets().files.get('crystecks/sprite.svg'));
  const ids = parseMarkup(sprite).values('[id]', 'id');
  const missingIn = (svg) =>
    [...svg.matchAll(/(?:href="|url\()#([^")]+)/g)].map(([, id]) => id).filter((id) => !ids.includes(id));

  it('holds the library once, and no other icon', () => {
    expect(STICKERS.length).toBeGreaterThanOrEqual(120);
    expect(BACKGROUNDS.length).toBeGreaterThanOrEqual(12);
    expect(ids.filter((id) => id.startsWith('s-'))).toEqual(STICKERS.map((id) => `s-${id}`));
    expect(ids.filter((id) => id.startsWith('b-'))).toEqual(BACKGROUNDS.map((id) => `b-${id}`));
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('has every gradient of its own backgrounds, and no failed sum', () => {
    expect(missingIn(sprite)).toEqual([]);
    expect(sprite).not.toMatch(/NaN|undefined/);
  });

  it('has all that any picture refers to', () => {
    const property = fc.property(anyArt, fc.constantFrom(...CRYSTALS), (art, crystal) => {
      expect(missingIn(pictureOf(art, crystal))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a picture', () => {
  it('places, turns, sizes and flips a sticker about its centre', () => {
    const picture = parseMarkup(pictureOf({ stickers: [['owl', 20, 70, 45, -15, 'ice', 'none', 1]] }, 0));
    expect(picture.values('[href="#s-owl"]', 'transform')).toEqual(['translate(20 70) rotate(-15) scale(-0.45 0.45)']);
  });

  it('differs for each filter, and when empty for each crystal', () => {
    const filtered = FILTERS.map((filter) => pictureOf(withField('filter', filter), 0));
    expect(new Set(filtered).size).toBe(FILTERS.length);
    expect(new Set(CRYSTALS.map((crystal) => pictureOf({}, crystal))).size).toBe(7);
  });
});
