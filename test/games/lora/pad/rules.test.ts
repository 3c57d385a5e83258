import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../../src/core/game.ts';
import { padEn } from '../../../../src/games/lora/pad/en.ts';
import { padSr } from '../../../../src/games/lora/pad/sr.ts';
import { loraPad } from '../../../../src/games/lora/rules/pad/game.ts';
import { MOST_CORRECTIONS, type PadState } from '../../../../src/games/lora/rules/pad/state.ts';
import { totalsOf } from '../../../../src/games/lora/rules/sheet.ts';
import { filledTo, newPad, refusalFor, written } from './moves.ts';

const [PASSING, DOUBLE] = [{ 'passing-costs': 'on' }, { 'double-king': 'on' }];
const first = (contract: string, figures: Fields): Fields => ({ do: 'enter', deal: 1, contract, ...figures });
const minimum = (action: string, deal: number, counts: number[]) => ({ do: action, deal, contract: 'minimum', counts });
const pointsOf = (pad: PadState) => pad.sheet.flatMap(({ score }) => (score ? [score.points] : []));

describe('a deal by seat 1', () => {
  it.each([
    ['minimum', {}, { counts: [3, 0, 4, 1] }, [3, 0, 4, 1]],
    ['maximum', {}, { counts: ['3', ' 0', '4', '1'] }, [-3, 0, -4, -1]],
    ['queens', {}, { counts: [0, 3, 1, 0] }, [0, 6, 2, 0]],
    ['queens', { 'points-queens': '5' }, { counts: [0, 3, 1, 0] }, [0, 15, 5, 0]],
    ['hearts', {}, { counts: [7, 1, 0, 0] }, [7, 1, 0, 0]],
    ['hearts', {}, { counts: [0, 0, 8, 0] }, [0, 0, -8, 0]],
    ['jack-of-clubs', {}, { card: 3 }, [0, 0, 8, 0]],
    ['jack-and-last', {}, { card: 3, trick: 1 }, [4, 0, 4, 0]],
    ['king-and-last', {}, { card: 4, trick: 1 }, [4, 0, 0, 4]],
    ['king-and-last', {}, { card: 4, trick: 4, together: true }, [0, 0, 0, 8]],
    ['king-and-last', DOUBLE, { card: 4, trick: 4 }, [0, 0, 0, 8]],
    ['king-and-last', DOUBLE, { card: 4, trick: 4, together: 'on' }, [0, 0, 0, 16]],
    ['lora', {}, { counts: [3, 0, 1, 5] }, [3, -8, 1, 5]],
    ['lora', {}, { counts: [8, 0, 8, 5] }, [8, -8, 8, 5]],
    ['lora', PASSING, { counts: [1, 0, 1, 1], passes: 0 }, [1, -8, 1, 1]],
    ['lora', PASSING, { counts: [3, 2, 0, 1], passes: 1 }, [6, 5, -7, 2]],
  ])('of %s under %o, told as %o, scores %o', (contract, rules, figures, points) => {
    expect(pointsOf(written(newPad({ contracts: contract, ...rules }), first(contract, figures)))).toEqual([points]);
  });

  it.each([
    ['minimum', {}, { counts: [3, 1, 4, 1] }, 'tricks-total'],
    ['maximum', {}, { counts: [0, 0, 0, 0] }, 'tricks-total'],
    ['queens', {}, { counts: [2, 2, 2, 2] }, 'queens-total'],
    ['hearts', {}, { counts: [4, 0, 0, 0] }, 'hearts-total'],
    ['hearts', {}, { card: 1 }, 'figures-missing'],
    ['jack-and-last', {}, { card: 1 }, 'figures-missing'],
    ['lora', PASSING, { counts: [3, 0, 1, 5] }, 'figures-missing'],
    ['king-and-last', DOUBLE, { card: 1, trick: 2, together: true }, 'not-together'],
    ['lora', {}, { counts: [1, 1, 1, 1] }, 'one-goes-out'],
    ['lora', {}, { counts: [0, 1, 0, 1] }, 'one-goes-out'],
    ['lora', {}, { counts: [0, 1, 9, 1] }, 'too-many-left'],
    ['lora', {}, { counts: [0, 8, 1, 1] }, 'leader-laid-none'],
    ['lora', {}, { counts: [8, 0, 8, 6] }, 'too-few-laid'],
    ['lora', {}, { counts: [8, 5, 8, 0] }, 'too-few-laid'],
    ['lora', PASSING, { counts: [7, 0, 7, 6], passes: 5 }, 'too-many-passes'],
    ['minimum', {}, { counts: [9, -1, 0, 0] }, 'malformed'],
    ['minimum', {}, { counts: [4, 4] }, 'malformed'],
    ['minimum', {}, { counts: [3.5, 4.5, 0, 0] }, 'malformed'],
    ['jack-of-clubs', {}, { card: 5 }, 'malformed'],
    ['king-and-last', DOUBLE, { card: 1, trick: 1, together: 'perhaps' }, 'malformed'],
  ])('of %s under %o, told as %o, is refused: %s', (contract, rules, figures, refusal) => {
    expect(refusalFor(newPad({ contracts: contract, ...rules }), first(contract, figures))).toBe(refusal);
  });

  it('keeps only the figures that its contract asks for', () => {
    const pad = written(newPad(), first('minimum', { counts: [8, 0, 0, 0], card: 2, passes: 3, together: true }));
    expect(pad.entries).toEqual([{ contract: 'minimum', counts: [8, 0, 0, 0] }]);
  });
});

describe('the sheet', () => {
  it('takes only its next deal, with its own contract, from its keeper', () => {
    const pad = filledTo(newPad(), 1);
    expect(refusalFor(pad, minimum('enter', 1, [8, 0, 0, 0]))).toBe('not-next');
    expect(refusalFor(pad, minimum('enter', 3, [8, 0, 0, 0]))).toBe('not-next');
    expect(refusalFor(pad, minimum('enter', 2, [8, 0, 0, 0]))).toBe('other-contract');
    expect(refusalFor(pad, minimum('correct', 1, [8, 0, 0, 0]), 2)).toBe('keeper-only');
    expect(refusalFor(pad, minimum('scribble', 2, [8, 0, 0, 0]))).toBe('malformed');
    expect(refusalFor(filledTo(pad, 28), minimum('enter', 29, [8, 0, 0, 0]))).toBe('not-next');
  });

  it('ends only when it is full and finished, and is then final', () => {
    expect(refusalFor(filledTo(newPad(), 27), { do: 'finish' })).toBe('deals-left');
    const full = filledTo(newPad(), 28);
    expect([loraPad.outcomes(full), loraPad.progress(full)]).toEqual([undefined, { part: 28, parts: 28 }]);
    const finished = written(full, { do: 'finish' });
    expect(loraPad.outcomes(finished).map(({ endedEarly }) => endedEarly)).toEqual([false, false, false, false]);
    expect(refusalFor(finished, minimum('correct', 1, [8, 0, 0, 0]))).toBe('pad-closed');
  });

  it('of a rematch is first dealt by the next player', () => {
    expect([0, 1, 5].map((rematches) => newPad({}, rematches).sheet[0].dealer)).toEqual([1, 2, 2]);
  });

  it('lets a leader pick each contract once, and a correction frees the one that it replaces', () => {
    const pad = filledTo(newPad({ 'leader-chooses': 'on' }), 4);
    expect(pad.entries.map(({ contract }) => contract)).toEqual(['minimum', 'minimum', 'minimum', 'minimum']);
    expect(refusalFor(pad, minimum('enter', 5, [8, 0, 0, 0]))).toBe('already-picked');
    const corrected = written(pad, { do: 'correct', deal: 1, contract: 'jack-of-clubs', card: 1 });
    expect(refusalFor(corrected, minimum('enter', 5, [8, 0, 0, 0]))).toBeUndefined();
    expect(written(pad, { do: 'erase', deal: 4 }).sheet[3].contract).toBeUndefined();
  });

  it('has no use for the options that only change how a server plays the cards', () => {
    expect(loraPad.parseOptions({ 'early-end': 'on', manner: 'leisure' })).toEqual(loraPad.parseOptions({}));
    expect(loraPad.readOptions({ 'points-queens': '0' })).toEqual({ ok: false, refusal: 'bad-points' });
  });
});

describe('a correction', () => {
  const pad = filledTo(newPad(), 3);

  it('carries on through the later totals, and keeps the old figures', () => {
    const corrected = written(pad, minimum('correct', 1, [0, 0, 0, 8]));
    expect([totalsOf(pad.sheet), totalsOf(corrected.sheet)]).toEqual([
      [0, 6, 2, 0],
      [-3, 6, -2, 7],
    ]);
    expect(corrected.corrections).toEqual([{ deal: 1, points: [3, 0, 4, 1], erased: false, revision: 4 }]);
  });

  it('needs a deal that was entered, and other figures that add up', () => {
    expect(refusalFor(pad, minimum('correct', 8, [8, 0, 0, 0]))).toBe('not-entered');
    expect(refusalFor(pad, minimum('correct', 1, [3, 0, 4, 1]))).toBe('unchanged');
    expect(refusalFor(pad, minimum('correct', 1, [3, 0, 4, 2]))).toBe('tricks-total');
  });

  it('may erase the latest deal, and no other', () => {
    expect(written(pad, { do: 'erase', deal: 3 }).sheet).toEqual(filledTo(newPad(), 2).sheet);
    expect(refusalFor(pad, { do: 'erase', deal: 2 })).toBe('not-last');
  });

  it('is refused past the stated limit, and the game can still be entered and finished', () => {
    let worn = pad;
    for (let made = 0; made < MOST_CORRECTIONS; made++)
      worn = written(worn, minimum('correct', 1, made % 2 ? [8, 0, 0, 0] : [0, 8, 0, 0]));
    expect(refusalFor(worn, minimum('correct', 1, [2, 2, 2, 2]))).toBe('too-many-corrections');
    expect(written(filledTo(worn, 28), { do: 'finish' }).finished).toBe(true);
    for (const texts of [padEn, padSr])
      expect(texts['lora-pad.refusal.too-many-corrections']).toContain(` ${MOST_CORRECTIONS} `);
  });
});
