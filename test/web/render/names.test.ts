import { expect, test } from 'vitest';
import { partedName, shortenedName } from '../../../src/web/render/names.ts';
import { standingsOf } from '../../../src/web/render/standings.ts';
import { render } from '../../../src/web/render/templates.ts';
import { TRANSLATORS } from '../../support/translators.ts';

test.each([
  ['Mila', 'Vuk', ['Mila', '']],
  ['Mila', 'Miša', ['Mila', '']],
  ['Aleksandar', 'Aleksandra', ['Aleksand', 'ar']],
  ['Aleksandar', 'Aleksandar 2', ['Aleksanda', 'r']],
  ['Aleksandar 2', 'Aleksandar', ['Aleksandar ', '2']],
  ['Јована Петровић', 'Јована Павловић', ['Јована ', 'Петровић']],
  ['Jovana 👩‍🚀', 'Jovana 👩‍🍳', ['Jovana ', '👩‍🚀']],
])('%s beside %s is cut as %j', (name, other, parts) => {
  expect(partedName(name, [name, other])).toEqual(parts);
});

test('shortened names keep what tells them apart', () => {
  const names = ['Aleksandar Petrović', 'Aleksandar Pavlović', 'Dobrivoje Šćepanović', 'Vuk'];
  expect(names.map((name) => shortenedName(name, names))).toEqual(['Aleks…Petr', 'Aleks…Pavl', 'Dobrivoje…', 'Vuk']);
});

test('both parts of a name stay text', () => {
  const outcomes = [1, 2].map((place) => ({ place, score: place, endedEarly: false, parts: {} }));
  const standings = standingsOf('speed', outcomes, ['<i>a<b>', '<i>a<u>'], TRANSLATORS.en);
  expect(render('room/standings', standings, TRANSLATORS.en)).toContain(
    '<span>&lt;i&gt;a&lt;</span><span>b&gt;</span>',
  );
});
