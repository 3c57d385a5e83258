import { toCyrillic } from '../../../i18n/cyrillic.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { PrintedCard } from '../rules/cards/card.ts';
import { DECK_SIZE, type DeckLine, hasTooManyCopies } from '../rules/cards/deck.ts';
import { SET_ID } from '../sets/file.ts';
import { namingOf } from '../web/card-text.ts';
import { type CardPool, findCard, type Stock } from './card-pool.ts';

export const LINE_LENGTH = 200;

type LineFault = 'unknown' | 'unknown-number' | 'ambiguous' | 'mismatch' | 'several' | 'too-long';
export type ListFault = LineFault | 'unowned' | 'copies' | 'full' | 'empty';

export type ParsedList =
  | { readonly ok: true; readonly lines: readonly DeckLine[] }
  | { readonly ok: false; readonly fault: ListFault; readonly line: number; readonly text: string };

/** One way to take a line apart. A name may begin or end with digits, so a line can have several. */
interface Reading {
  readonly name: string;
  readonly copies: number;
}

type Named = (name: string) => readonly PrintedCard[];

/** A blank, a rule such as `---`, or a comment. */
const NO_CARD = /^([-=_*]*$|#|\/\/)/;
const PRINTING = /^(.*)[([] ?([\w-]+)[ #:/]+(\d+) ?[)\]](.*)$/;
/** The third `x` is the Cyrillic letter. */
const COUNTED = [
  /^(?<copies>\d+) ?[x×х*](?<name>.*)$/iu,
  /^[x×х]?(?<copies>\d+)(?<name>(?:[ ,;:"].*)?)$/iu,
  /^(?<name>.*)[x×х*] ?(?<copies>\d+)\)?$/iu,
  /^(?<name>.*)[ ,;:"]\(?(?<copies>\d+) ?[x×х]?\)?$/iu,
];

/** A line for each card, such as `2 Cinder Hart (glimmerwood 3)`. A name that would make it too long is left out. */
export function writeList(lines: readonly DeckLine[], t: Translate): string {
  const lineOf = ({ card, copies }: DeckLine): string => {
    const printing = `(${card.set} ${card.number})`;
    const named = `${copies} ${namingOf(card, t).name} ${printing}`;
    return tidy(named).length > LINE_LENGTH ? `${copies} ${printing}` : named;
  };
  return lines.map(lineOf).join('\n');
}

export function parseList(list: string, { pool, owns }: Stock): ParsedList {
  const named = indexOf(pool);
  const counts = new Map<PrintedCard, number>();
  const counted = (): DeckLine[] => Array.from(counts, ([card, copies]) => ({ card, copies }));
  let size = 0;
  for (const [index, typed] of list.split(/\r\n|[\r\n\u2028]/).entries()) {
    const text = tidy(typed);
    if (NO_CARD.test(text)) continue;
    const refusal = (fault: ListFault): ParsedList => ({ ok: false, fault, line: index + 1, text });
    const line = parseLine(text, pool, named);
    if (typeof line === 'string') return refusal(line);
    if (line.copies === 0) continue;
    if (!owns(line.card)) return refusal('unowned');
    counts.set(line.card, (counts.get(line.card) ?? 0) + line.copies);
    if (hasTooManyCopies(counted())) return refusal('copies');
    size += line.copies;
    if (size > DECK_SIZE) return refusal('full');
  }
  if (size === 0) return { ok: false, fault: 'empty', line: 1, text: '' };
  return { ok: true, lines: counted() };
}

/** What is left of a name without its case, accents, spaces and punctuation. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('đ', 'dj')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function parseLine(text: string, pool: CardPool, named: Named): DeckLine | LineFault {
  if (text.length > LINE_LENGTH) return 'too-long';
  const { card, set, rest } = printedIn(text, pool);
  if (card) return byPrinting(card, rest, pool, named);
  const found = readingsOf(text).flatMap(({ name, copies }) => named(name).map((each) => ({ card: each, copies })));
  const [line] = found;
  if (!line) return set ? 'unknown-number' : 'unknown';
  return found.every((each) => each.card === line.card) ? line : 'ambiguous';
}

/** What the last brackets on a line name, and the line without them. */
function printedIn(text: string, pool: CardPool): { card?: PrintedCard | undefined; set?: string; rest: string } {
  const [, before, set, number, after] = PRINTING.exec(text) ?? [];
  if (!set) return { rest: text };
  return {
    set,
    card: findCard(pool, { set: set.toLowerCase(), number: Number(number) }),
    rest: tidy(`${before} ${after}`),
  };
}

/** The number decides, since a name can be replaced. But the name of another card means that one of the two is a slip. */
function byPrinting(card: PrintedCard, text: string, pool: CardPool, named: Named): DeckLine | LineFault {
  const readings = readingsOf(text);
  const own = readings.find(({ name }) => fold(name) === '' || named(name).includes(card));
  if (own) return { card, copies: own.copies };
  if (printedIn(text, pool).card) return 'several';
  // Whoever wrote the list may have had any name for a player's card.
  const [, written] = (SET_ID.test(card.set) && /^(\d+) /.exec(text)) || [];
  if (written) return { card, copies: Number(written) };
  if (readings.some(({ name }) => named(name).length > 0)) return 'mismatch';
  // A count that was not understood, as in "1.5" or "two", must not pass for part of a name.
  const { name, copies } = readings[0] as Reading;
  const holdsItsName = namesOf(card).some((each) => each !== '' && fold(name).includes(each));
  return holdsItsName || (readings.length === 1 && /\d/.test(text)) ? 'unknown' : { card, copies };
}

function readingsOf(text: string): Reading[] {
  const counted = COUNTED.flatMap((pattern) => {
    const { name = '', copies } = pattern.exec(text)?.groups ?? {};
    return copies ? [{ name, copies: Number(copies) }] : [];
  });
  return [...counted, { name: text, copies: 1 }];
}

function namesOf({ name, serbian }: PrintedCard): string[] {
  return [name, ...(serbian ? [serbian.name, toCyrillic(serbian.name)] : [])].map(fold);
}

function indexOf(pool: CardPool): Named {
  const index = new Map<string, PrintedCard[]>();
  for (const card of pool.flatMap(({ cards }) => cards)) {
    for (const name of new Set(namesOf(card))) index.set(name, [...(index.get(name) ?? []), card]);
  }
  index.delete('');
  return (name) => index.get(fold(name)) ?? [];
}

/** Drops what an editor, a chat or a spreadsheet puts around a line: odd spaces, a bullet, quotes and separators. */
function tidy(line: string): string {
  const spaced = line
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (spaced.length > LINE_LENGTH) return spaced;
  return spaced.normalize('NFKC').replace(/^(?:[-*•] |[ ",;])+|[ ",;]+$/g, '');
}
