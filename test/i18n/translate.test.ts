import { describe, expect, it } from 'vitest';
import type { Key } from '../../src/i18n/translate.ts';
import { TRANSLATORS } from '../support/translators.ts';

const { en, 'sr-Latn': latin, 'sr-Cyrl': cyrillic } = TRANSLATORS;

describe('plurals', () => {
  it.each([
    ['štih', 'штих', [1, 21, 101]],
    ['štiha', 'штиха', [2, 3, 4, 22, 104]],
    ['štihova', 'штихова', [0, 5, 8, 11, 12, 14, 25, 111]],
  ])('in Serbian take %s and %s for %j', (latinForm, cyrillicForm, counts) => {
    for (const count of counts) {
      expect(latin('lora.tricks', { count })).toBe(`${count} ${latinForm}`);
      expect(cyrillic('lora.tricks', { count })).toBe(`${count} ${cyrillicForm}`);
    }
  });

  it('in English single out 1', () => {
    const texts = [0, 1, 2, 21].map((count) => en('lora.tricks', { count }));
    expect(texts).toEqual(['0 tricks', '1 trick', '2 tricks', '21 tricks']);
  });
});

describe('values', () => {
  it.each(['Ljiljana', 'Đorđe', 'Љиљана', '`Ana`', '{name}', '$&'])('such as %s are filled in as they are', (name) => {
    expect(cyrillic('lora.takes', { name })).toBe(`${name} носи штих`);
    expect(latin('lora.takes', { name })).toBe(`${name} nosi štih`);
  });

  it('must be given', () => {
    expect(() => en('lora.takes')).toThrow('{name}');
    expect(() => latin('lora.tricks')).toThrow('{count}');
  });
});

describe('a backticked span', () => {
  it('stays in Latin letters and loses its marks', () => {
    expect(cyrillic('result.csv')).toBe('Преузми CSV');
    expect(latin('result.csv')).toBe('Preuzmi CSV');
  });
});

describe('keys', () => {
  it('are only those that have a text', () => {
    expect(['lora.pass', 'lora.trumps', 'constructor'].filter(en.has)).toEqual(['lora.pass']);
    expect(() => en('lora.trumps' as Key)).toThrow('lora.trumps');
  });
});
