import { customAlphabet } from 'nanoid';
import { accept, type Result, refuse } from '../core/result.ts';

/** Without 0, O, 1, I and L, which people mistake for one another. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** The Cyrillic letters that both look and sound like a Latin one. Others, such as Р, could be meant either way. */
const LATIN_TWINS: Readonly<Record<string, string>> = { А: 'A', Е: 'E', Ј: 'J', К: 'K', М: 'M', Т: 'T' };

export type CodeRefusal = 'code-missing' | 'code-cyrillic' | 'code-look-alike' | 'code-malformed';

export const newCode: () => string = customAlphabet(ALPHABET, LENGTH);

export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** Reads a code as people type or paste it, a whole invite link included. */
export function parseCode(typed: string): Result<string, CodeRefusal> {
  const text = typed.normalize('NFKC').toUpperCase();
  const code = (/\/M\/([\p{L}\p{N}]+)/u.exec(text)?.[1] ?? text)
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/./gu, (letter) => LATIN_TWINS[letter] ?? letter);
  if (isCode(code)) return accept(code);
  if (code === '') return refuse('code-missing');
  if (/\p{Script=Cyrillic}/u.test(code)) return refuse('code-cyrillic');
  return refuse(code.length === LENGTH && /[0O1IL]/.test(code) ? 'code-look-alike' : 'code-malformed');
}
