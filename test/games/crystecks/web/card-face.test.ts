import { describe, expect, it } from 'vitest';
import { parseArt } from '../../../../src/games/crystecks/rules/cards/art.ts';
import { WISP } from '../../../../src/games/crystecks/rules/cards/wisp.ts';
import { KEYWORDS } from '../../../../src/games/crystecks/rules/cats/keywords.ts';
import { faceOf } from '../../../../src/games/crystecks/web/card-face.ts';
import { cardText, keywordText } from '../../../../src/games/crystecks/web/card-text.ts';
import { render } from '../../../../src/web/render/templates.ts';
import { parseMarkup } from '../../../support/markup.ts';
import { TRANSLATORS } from '../../../support/translators.ts';
import { sampleCard, VANILLA_CARDS } from './sample-cards.ts';

const { en, 'sr-Cyrl': cyrillic } = TRANSLATORS;
const face = (rules, more = {}) => parseMarkup(faceOf(sampleCard(rules, more), en));

describe('a face', () => {
  it('shows all of a fiend, and names what it shows as shapes', () => {
    const card = sampleCard('rare 1RR 3/2 passion: eager, dies draw', { name: 'Cinder Hart', kind: 'Deer' });
    const shown = parseMarkup(faceOf(card, en));
    expect(shown.textOf('.face-name')).toBe('Cinder Hart');
    expect(shown.textOf('.face-type')).toBe('Deer · Passion');
    expect(shown.textOf('[data-keyword=eager]')).toBe('Eager');
    expect(shown.textOf('.face-rules span')).toBe(cardText(card, en).effects[0]);
    expect([shown.textOf('.power-badge'), shown.textOf('.health-badge')]).toEqual(['3', '2']);
    expect(shown.values('[role=img]', 'aria-label')).toEqual(['Costs 1 Prism, 2 Red', 'Rare', 'Power 3, health 2']);
  });

  it('has no numbers on a spell, and no cost on a made fiend', () => {
    expect(face('common 1B spell: draw').has('.face-numbers')).toBe(false);
    expect(parseMarkup(faceOf(WISP, en)).has('.face-cost')).toBe(false);
  });

  it.for([
    ['1', ['hue-0 1']],
    ['RRR', ['hue-1', 'hue-1', 'hue-1']],
    ['4GG', ['hue-0 4', 'hue-2', 'hue-2']],
    ['1YYY', ['hue-0 1', 'hue-6 3']],
    ['2BMM', ['hue-0 2', 'hue-3', 'hue-5 2']],
  ])('draws the cost %s in at most three crystals', ([cost, shapes]) => {
    const crystals = face(`common ${cost} 1/1`).all('.face-cost .crystal');
    expect(crystals.map(({ attributes, text }) => `${attributes.class.replace('crystal', '')} ${text}`.trim())).toEqual(
      shapes,
    );
  });

  it('is framed in its home crystal and then its other one', () => {
    expect(face('common 1YB 1/1').has('.face.hue-6.and-3')).toBe(true);
    expect(face('common 1Y 1/1').has('[class*=and-]')).toBe(false);
  });

  it('keeps a name and a kind as text', () => {
    const text = `<img src=x>"'&amp;<%= 1 %>`;
    const shown = face('common R 1/1', { name: text, kind: text });
    expect([shown.textOf('.face-name'), shown.textOf('.face-type')]).toEqual([text, text]);
    expect(shown.has('img')).toBe(false);
  });

  it('is remembered for each language, and apart from a renamed copy', () => {
    const card = sampleCard('common R 1/1', { name: 'Fox', serbian: { name: 'Lisica' } });
    const faces = [faceOf(card, en), faceOf(card, cyrillic), faceOf({ ...card, name: 'Vixen' }, en), faceOf(card, en)];
    expect(faces.map((each) => parseMarkup(each).textOf('.face-name'))).toEqual(['Fox', 'Лисица', 'Vixen', 'Fox']);
  });

  it('stays under 2 kB, since a frame carries many', () => {
    const sizes = VANILLA_CARDS.map((card) => Buffer.byteLength(faceOf(card, cyrillic)));
    expect(Math.max(...sizes)).toBeLessThan(2048);
  });
});

describe('the vanilla pictures', () => {
  it('are legal scenes of two to five stickers', () => {
    for (const { name, art } of [...VANILLA_CARDS, WISP]) {
      expect(parseArt(art), name).toEqual(art);
      expect(art.stickers?.length, name).toBeOneOf([2, 3, 4, 5]);
    }
  });

  it('never have the same stickers twice, in any place or tint', () => {
    const casts = VANILLA_CARDS.map(({ art }) => [...new Set(art.stickers?.map(([id]) => id))].sort().join());
    expect(new Set(casts).size).toBe(90);
  });
});

it('explains every keyword in the glossary', () => {
  const entries = parseMarkup(render('crystecks/glossary', {}, cyrillic)).all('template')[0].html;
  const explained = parseMarkup(entries.replace(/<\/?template[^>]*>/g, '')).all('[data-explains]');
  expect(
    explained.map((entry) => ({
      id: entry.attributes['data-explains'],
      name: entry.textOf('dt'),
      help: entry.textOf('dd'),
    })),
  ).toEqual(Object.values(KEYWORDS).map((keyword) => keywordText(keyword, cyrillic)));
});

it('names a crystal, with its count if it has one', () => {
  const label = (data) => parseMarkup(render('crystecks/crystal', data, en)).values('.crystal', 'aria-label')[0];
  expect([label({ crystal: 5 }), label({ crystal: 4, count: 0 })]).toEqual(['Magenta', '0 Cyan']);
});
