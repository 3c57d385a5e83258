import { accept, type Result, refuse } from '../../core/result.ts';

export type TextRefusal = `${'nickname' | 'chat'}-${'missing' | 'too-long'}`;

const NICKNAME_LENGTH = 20;
const CHAT_LENGTH = 200;

/** The longest emoji takes 15 code units. More than that is a tower of accents. */
const GRAPHEME_UNITS = 16;
/** Joiners, variation selectors and tags stay, because emoji and some scripts are spelled with them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060]/gu;
/** Normalising takes time in the square of a run of accents. What is left of this one is still refused. */
const TOWER = /([\p{M}\p{Grapheme_Extend}]{32})[\p{M}\p{Grapheme_Extend}]+/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

const segmenter = new Intl.Segmenter();

export function firstGrapheme(text: string): string {
  return segmenter.segment(text).containing(0)?.segment ?? '';
}

export function parseNickname(typed: string): Result<string, TextRefusal> {
  const name = tidy(typed);
  if (name === '') return refuse('nickname-missing');
  return fits(name, NICKNAME_LENGTH) ? accept(name) : refuse('nickname-too-long');
}

export function parseChat(typed: string): Result<string, TextRefusal> {
  const text = tidy(typed);
  if (text === '') return refuse('chat-missing');
  return fits(text, CHAT_LENGTH) ? accept(text) : refuse('chat-too-long');
}

/** A name that a player gives to something of their own. */
export function parseTitle(typed: string, length: number): Result<string, 'missing' | 'too-long'> {
  const title = tidy(typed);
  if (title === '') return refuse('missing');
  return fits(title, length) ? accept(title) : refuse('too-long');
}

export function sameNickname(name: string, other: string): boolean {
  return folded(name) === folded(other);
}

function tidy(typed: string): string {
  const printable = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(TOWER, '$1');
  const text = printable.replace(/ +/g, ' ').trim().normalize('NFC');
  return folded(text) === '' ? '' : text;
}

/** The form in which nicknames are compared. */
export function folded(text: string): string {
  return text.normalize('NFKC').replace(INVISIBLE, '').replace(/ +/g, ' ').trim().toUpperCase().toLowerCase();
}

/** It stops at the first excess: segmenting is quadratic, and a full frame of text would hold up every table. */
function fits(text: string, length: number): boolean {
  let count = 0;
  for (const { segment } of segmenter.segment(text)) {
    if (++count > length || segment.length > GRAPHEME_UNITS) return false;
  }
  return true;
}
