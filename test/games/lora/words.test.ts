import { expect, it } from 'vitest';
import { contractWords } from '../../../src/games/lora/web/words.ts';
import { rules } from '../../support/notation.ts';
import { TRANSLATORS } from '../../support/translators.ts';

it.each(Object.values(TRANSLATORS))("the King's help follows Double king in $language", (t) => {
  for (const other of [[], ['sixth-trick']] as const) {
    const single = contractWords('king-and-last', rules(...other), t).help;
    const double = contractWords('king-and-last', rules('double-king', ...other), t).help;
    expect([single.includes('4 + 4'), single.includes('16')]).toEqual([true, false]);
    expect([double.includes('4 + 4'), double.includes('16')]).toEqual([false, true]);
  }
  expect(contractWords('queens', rules('double-king'), t)).toEqual(contractWords('queens', rules(), t));
});
