import { describe, expect, it } from 'vitest';
import { newCode, parseCode } from '../../src/match/codes.ts';
import { parseChat, parseNickname, sameNickname } from '../../src/match/model/text.ts';
import { refusalOf, unwrap } from './table.ts';

describe('codes', () => {
  it('have six characters, none of them a look-alike', () => {
    expect(Array.from({ length: 2000 }, () => newCode()).join(' ')).toMatch(/^([2-9A-HJKMNP-Z]{6}( |$))+$/);
  });

  it.each([
    'k7m2qx',
    ' K7M 2QX ',
    'K7M-2QX',
    'K7M–2QX.',
    'Ｋ７Ｍ２ＱＸ',
    'к7м2qx',
    'K7M\u200b2QX',
    'http://192.168.1.5:3000/m/K7M2QX',
    'Join us: https://lora.example/m/k7m2qx/?fbclid=abc now',
  ])('are read from %j', (typed) => {
    expect(unwrap(parseCode(typed))).toBe('K7M2QX');
  });

  it.each([
    [' ', 'code-missing'],
    ['K7M2Q0', 'code-look-alike'],
    ['k7m2ql', 'code-look-alike'],
    ['К7М2ЉХ', 'code-cyrillic'],
    ['K7M2Q', 'code-malformed'],
    ['K7M2QXX', 'code-malformed'],
  ])('refuse %j as %s', (typed, refusal) => {
    expect(refusalOf(parseCode(typed))).toBe(refusal);
  });
});

describe('nicknames', () => {
  it.each(['Đorđe', 'Љиљана', "O'Neil", '<b>x</b>', '🙂', '❤️', '👨‍👩‍👧‍👦'.repeat(20), 'x'.repeat(20)])(
    'keep %s as typed',
    (typed) => {
      expect(unwrap(parseNickname(typed))).toBe(typed);
    },
  );

  it.each([
    ['  Ana \t\n Marija ', 'Ana Marija'],
    ['\u202eAna\u0000', 'Ana'],
    ['C\u030ceda', 'Čeda'],
  ])('tidy %j', (typed, name) => {
    expect(unwrap(parseNickname(typed))).toBe(name);
  });

  it.each([
    ['', 'nickname-missing'],
    ['\u200d \u3164\u2800', 'nickname-missing'],
    ['x'.repeat(21), 'nickname-too-long'],
    [`x${'\u0301'.repeat(40)}`, 'nickname-too-long'],
  ])('refuse %j as %s', (typed, refusal) => {
    expect(refusalOf(parseNickname(typed))).toBe(refusal);
  });

  it.each([
    ['Đorđe', 'ĐORĐE', true],
    ['Љиљана', 'љиљана', true],
    ['Ana', 'A\u200dna', true],
    ['Ana M', 'Ana \u200d M', true],
    ['Ceda', 'Čeda', false],
  ])('%j and %j clash: %s', (name, other, clash) => {
    expect(sameNickname(name, other)).toBe(clash);
  });
});

describe('chat lines', () => {
  it('have 1 to 200 characters', () => {
    const refusals = [' ', '🙂'.repeat(200), '🙂'.repeat(201)].map((typed) => refusalOf(parseChat(typed)));
    expect(refusals).toEqual(['chat-missing', undefined, 'chat-too-long']);
  });
});
