import { describe, expect, it } from 'vitest';
import { toCyrillic } from '../../src/i18n/cyrillic.ts';

const ABECEDA = 'a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š';
const AZBUKA = 'а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш';

describe('Serbian in Cyrillic', () => {
  it('has all thirty letters, small and capital', () => {
    expect(toCyrillic(ABECEDA)).toBe(AZBUKA);
    expect(toCyrillic(ABECEDA.toUpperCase())).toBe(AZBUKA.toUpperCase());
  });

  it.each([
    ['deljenje', 'дељење'],
    ['džep', 'џеп'],
    ['Ljiljana', 'Љиљана'],
    ['Njegoš', 'Његош'],
    ['Džoker', 'Џокер'],
    ['KRALJ', 'КРАЉ'],
  ])('writes lj, nj and dž as one letter: %s', (latin, cyrillic) => {
    expect(toCyrillic(latin)).toBe(cyrillic);
  });

  it('leaves digits, signs, placeholders and backticked spans alone', () => {
    expect(toCyrillic('{name} nosi −8, `CSV` i `QR kod`!')).toBe('{name} носи −8, `CSV` и `QR kod`!');
  });
});
