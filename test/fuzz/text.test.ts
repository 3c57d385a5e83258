import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCode } from '../../src/match/codes.ts';
import { firstGrapheme, parseNickname } from '../../src/match/model/text.ts';
import { seed, text } from './junk.ts';

describe('any typed text', () => {
  it('is refused, or read as a nickname that is printable, short and stable', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const name = parseNickname(typed);
        fc.pre(name.ok);
        expect(name.value).not.toMatch(/^$|^\s|\s$|[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
        const graphemes = [...new Intl.Segmenter().segment(name.value)];
        expect(graphemes.length).toBeLessThanOrEqual(20);
        expect(firstGrapheme(name.value)).toBe(graphemes[0].segment);
        expect(parseNickname(name.value)).toEqual(name);
      }),
      { seed, numRuns: 1000 },
    );
  });

  it('is refused, or read as a code that is safe in a file name', () => {
    const around = fc.tuple(text, fc.constantFrom('k7m2qx', '/m/K7M2QX/', '../', ''), text);
    fc.assert(
      fc.property(around, (parts) => {
        const code = parseCode(parts.join(''));
        expect(code.ok ? code.value : code.refusal).toMatch(/^([A-Z2-9]{6}|code-[a-z-]+)$/);
      }),
      { seed, numRuns: 1000 },
    );
  });
});
