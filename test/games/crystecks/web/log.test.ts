import { expect, it } from 'vitest';
import { LOG_LINES } from '../../../../src/games/crystecks/rules/duel/log.ts';
import { wordLine } from '../../../../src/games/crystecks/web/table/log.ts';
import { toCyrillic } from '../../../../src/i18n/cyrillic.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { card, position } from '../positions.ts';
import { frameOf, NAMES, pageOf, valuesOf } from './pages.ts';

const [mila, vuk] = [{ id: 1 }, { id: 2 }];
const owl = { id: 80, card: { ...card('Owl 1/1: upkeep exhaust'), serbian: { name: 'Sova' } } };
const fox = { id: 81, card: { ...card('Fox 1/1'), serbian: { name: 'Lisica' } } };

it.each([
  ['kept', { subject: mila }, 'Mila keeps the first hand', 'Mila zadržava početne karte'],
  ['redrew', { subject: mila }, 'Mila draws a new hand', 'Mila menja početne karte'],
  ['overdrew', { subject: vuk }, 'Vuk has to draw from an empty deck', 'Vuk mora da vuče iz praznog špila'],
  ['conceded', { subject: vuk }, 'Vuk concedes', 'Vuk se predaje'],
  ['turn', { subject: vuk, count: 4 }, 'Turn 4: Vuk', '4. potez: Vuk'],
  ['drew', { subject: vuk, count: 1 }, 'Vuk draws 1 card', 'Vuk vuče 1 kartu'],
  ['drew', { subject: vuk, count: 2, cause: owl }, 'Vuk draws 2 cards (Owl)', 'Vuk vuče 2 karte (Sova)'],
  ['hurt', { subject: fox, count: 3, cause: owl }, 'Fox takes 3 damage (Owl)', 'Lisica trpi štetu 3 (Sova)'],
  ['spared', { subject: vuk, count: 2 }, 'Vuk stops 2 damage with a shield', 'Vuk štitom zaustavlja štetu 2'],
  ['healed', { subject: vuk, count: 5 }, 'Vuk gains 5 health', 'Vuk dobija 5 života'],
  ['attuned', { subject: vuk, object: owl, crystal: 1 }, 'Vuk attunes Owl (Red)', 'Vuk usklađuje kartu Sova (Crveni)'],
  ['cast', { subject: vuk, object: owl, targets: [] }, 'Vuk plays Owl', 'Vuk igra kartu Sova'],
  [
    'cast',
    { subject: vuk, object: owl, targets: [fox, mila] },
    'Vuk plays Owl, aimed at Fox and Mila',
    'Vuk igra kartu Sova, meta: Lisica i Mila',
  ],
  ['discarded', { subject: vuk, object: owl }, 'Vuk discards Owl', 'Vuk odbacuje kartu Sova'],
  ['blocked', { subject: fox, object: owl }, 'Fox blocks Owl', 'Lisica blokira biće Sova'],
  ['arrived', { subject: fox }, 'Fox arrives', 'Lisica stiže'],
  ['attacked', { subject: fox }, 'Fox attacks', 'Lisica napada'],
  ['died', { subject: fox }, 'Fox dies', 'Lisica umire'],
  ['fell', { subject: fox, cause: owl }, 'Fox leaves the battlefield (Owl)', 'Lisica napušta bojište (Sova)'],
  ['went-back', { subject: fox }, 'Fox goes back to its owner', 'Lisica se vraća vlasniku'],
  ['missed', { subject: owl }, 'Owl finds no target', 'Sova ne nalazi metu'],
  ['acted', { subject: fox, cause: owl, effect: 0 }, 'Fox is exhausted (Owl)', 'Lisica se iscrpljuje (Sova)'],
  ['triggered', { subject: owl, effect: 0 }, /^Owl: “.*upkeep.* is exhausted\.”$/, /^Sova: „.* se iscrpljuje\.“$/],
  ['capped', { subject: owl, effect: 0 }, /^Owl does nothing: .* three times/, /^Sova ne deluje: .* tri puta/],
])('words a line of %s in three languages', (what, rest, english, serbian) => {
  const worded = (language, names = NAMES) => wordLine({ what, ...rest }, names, TRANSLATORS[language]);
  const expected = (words) => (typeof words === 'string' ? words : expect.stringMatching(words));
  expect([worded('en'), worded('sr-Latn')]).toEqual([expected(english), expected(serbian)]);
  expect(worded('sr-Cyrl', NAMES.map(toCyrillic))).toBe(toCyrillic(worded('sr-Latn')));
});

it('sends a full log only its new line', () => {
  const duel = position({ hand: ['Bear 3/3'] });
  const serials = (from: number) => Array.from({ length: LOG_LINES }, (_, index) => from + index);
  const logged = (from: number) => ({
    ...duel,
    log: serials(from).map((serial) => ({ what: 'kept', subject: mila, serial, active: 1 })),
  });
  expect(
    valuesOf(pageOf(logged(75), 1), 'data-serial')
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual(serials(75));
  expect(valuesOf(frameOf(logged(76), logged(75), 1), 'data-serial')).toEqual([`${75 + LOG_LINES}`]);
});
