import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as edits from '../../../../src/games/crystecks/browser/stickers/edits.ts';
import { History, textOf } from '../../../../src/games/crystecks/browser/stickers/history.ts';
import { BACKGROUNDS, FILTERS, parseArt, TINTS } from '../../../../src/games/crystecks/rules/cards/art.ts';
import { STICKER_GROUPS, STICKERS } from '../../../../src/games/crystecks/rules/cards/stickers.ts';
import { PLAIN } from '../../../../src/games/crystecks/web/picture.ts';
import { LIMITS, stickerEditor } from '../../../../src/games/crystecks/web/sticker-editor.ts';
import { TRANSLATORS } from '../../../support/translators.ts';

const LISTS = { ...STICKER_GROUPS, background: BACKGROUNDS, tint: TINTS, filter: FILTERS };

const easelOf = (work) => edits.easelOf(work, PLAIN[1], LIMITS);
const edited = (art, ...steps) => steps.reduce((work, edit) => edit(easelOf(work)), { art, chosen: 0 }).art;

const anyEdit = fc.oneof(
  fc.tuple(fc.constantFrom(...STICKERS), fc.constantFrom(...TINTS)).map(([id, tint]) => edits.add(id, tint)),
  fc.constantFrom(...BACKGROUNDS).map(edits.setBackground),
  fc
    .tuple(fc.constantFrom(...edits.MEASURES), fc.double({ min: -900, max: 900, noNaN: true }))
    .map(([measure, by]) => edits.nudge(measure, by)),
  fc.constantFrom(edits.flip, edits.duplicate, edits.duplicate, edits.remove, edits.reorder(1), edits.reorder(-1)),
);

describe.for(Object.keys(TRANSLATORS))('the editor in %s', (language) => {
  const t = TRANSLATORS[language];

  it('has a name of its own for every sticker, background, tint and filter', () => {
    for (const [list, ids] of Object.entries(LISTS)) {
      const names = t(`crystecks.stickers.names.${list}`).split(', ');
      expect([names.length, new Set(names).size], list).toEqual([ids.length, ids.length]);
    }
  });

  it('is under 16 kB, and adds nothing to a form round it', () => {
    const html = stickerEditor({}, 1, t);
    expect(Buffer.byteLength(html)).toBeLessThan(16_000);
    expect(html).not.toMatch(/ name=|<button(?! type="button")/);
  });
});

describe('edits', () => {
  it('always give a picture that is accepted as it is, and can all be undone and redone', () => {
    const property = fc.property(fc.array(anyEdit, { maxLength: 60, size: 'max' }), (steps) => {
      const history = new History({ art: {}, chosen: 0 });
      const seen = ['{}'];
      for (const edit of steps) {
        history.current = edit(easelOf(history.current));
        if (history.settle()) seen.push(textOf(history.current.art));
      }
      expect(seen.map((json) => JSON.stringify(parseArt(JSON.parse(json))))).toEqual(seen);
      const travel = (way) => seen.slice(1).map(() => history[way]() && textOf(history.current.art));
      expect(travel('undo')).toEqual(seen.toReversed().slice(1));
      expect(history.undo()).toBe(false);
      expect(travel('redo')).toEqual(seen.slice(1));
    });
    fc.assert(property, { seed: 15, numRuns: 100 });
  });

  it('put the first sticker in place of the crystal of an empty picture, unless that has been changed', () => {
    const ids = (art) => art.stickers.map(([id]) => id);
    expect(ids(edited({}, edits.add('fox', 'amber')))).toEqual(['fox']);
    expect(ids(edited({}, edits.nudge('x', 1), edits.add('fox', 'amber')))).toEqual(['floating-crystal', 'fox']);
  });

  it('leave a bare background when the last sticker goes', () => {
    expect(edited({}, edits.add('fox', 'amber'), edits.remove)).toEqual({ background: 'emberwood' });
  });

  it('give each of eight new stickers a place of its own', () => {
    const { stickers } = edited({}, ...Array(9).fill(edits.add('fox', 'amber')));
    expect(new Set(stickers.map(([, x, y]) => `${x} ${y}`)).size).toBe(8);
  });

  it('turn on past the half circle, and flip a turned sticker as a mirror would', () => {
    const turned = edited({}, edits.nudge('turn', 170), edits.nudge('turn', 20));
    expect(turned.stickers[0][4]).toBe(-170);
    expect(edited(turned, edits.flip).stickers[0]).toEqual(['floating-crystal', 50, 50, 70, 170, 'ember', 'glow', 1]);
  });
});
