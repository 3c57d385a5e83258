import { createHash } from 'node:crypto';
import type { Fields } from '../../../core/game.ts';
import { parseTitle } from '../../../match/model/text.ts';
import { SET_VERSION } from '../rules/cards/budget.ts';
import { type Card, type CardSet, NAME_LENGTHS, type Naming, PARADIGMS, type SetContent } from '../rules/cards/card.ts';
import { MOST_CODES, MOST_COST } from '../rules/cards/check.ts';
import { checkSet, SET_SIZE, type SetFault } from '../rules/cards/paradigms.ts';
import { parseCard } from '../rules/cards/parse.ts';

// docs/limits.md states each of these.
export const FILE_BYTES = 262_144;
export const MOST_DEPTH = 16;
const CODE_LENGTH = 24;

export const FORMAT = 'crystecks-set';
export const SET_ID = /^[0-9a-f]{24}$/;

/** `version` says whose prices its cards keep to. */
export interface SetFile extends SetContent {
  readonly format: typeof FORMAT;
  readonly version: number;
}

type CardField = keyof typeof PLAIN_CARD;
type Names = Naming & { readonly serbian?: Naming };

/** Why a file is refused. `card` is a number from 1, with as much of its name as could be read. */
export type FileFault =
  | { readonly rule: 'encoding' | 'json' | 'depth' | 'format' | 'newer' | 'version' | 'name' | 'paradigm' | 'cards' }
  | { readonly rule: 'field'; readonly card: number; readonly name: string; readonly field: CardField }
  | { readonly rule: 'set'; readonly faults: readonly SetFault[]; readonly cards: readonly Card[] };

/** A field of the file is put into this card to learn whether that field is the faulty one. */
const PLAIN_CARD = {
  ...{ name: 'Plain', kind: 'Plain', serbian: undefined, type: 'fiend', on: undefined, rarity: 'common', crystal: 0 },
  ...{ cost: [0], traits: [], power: 0, health: 0, effects: [], art: {} },
};

/** The same set for any spacing and order of fields. Fields that it does not know are left out. */
export function readSetFile(bytes: Uint8Array): SetFile | FileFault {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    return { rule: error instanceof SyntaxError ? 'json' : 'encoding' };
  }
  if (!isShallow(json, MOST_DEPTH)) return { rule: 'depth' };
  const fields = fieldsOf(json);
  const { format, version, cards: listed } = fields;
  if (format !== FORMAT) return { rule: 'format' };
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { rule: 'version' };
  if (version > SET_VERSION) return { rule: 'newer' };
  const names = readNames({ ...fields, kind: undefined }, NAME_LENGTHS.set);
  const paradigm = PARADIGMS.find((each) => each === fields.paradigm);
  if (!names) return { rule: 'name' };
  if (!paradigm) return { rule: 'paradigm' };
  if (!Array.isArray(listed)) return { rule: 'cards' };
  if (listed.length > SET_SIZE)
    return { rule: 'set', faults: [{ rule: 'set-size', found: listed.length, wanted: SET_SIZE }], cards: [] };
  const read = listed.map((each) => readCard(fieldsOf(each)));
  const unread = read.indexOf(undefined);
  if (unread >= 0) return fieldFault(fieldsOf(listed[unread]), unread + 1);
  const cards = read as Card[];
  const faults = checkSet({ paradigm, cards }, version);
  return faults.length > 0 ? { rule: 'set', faults, cards } : fileOf({ ...names, paradigm, cards }, version);
}

/** One set has one file. It has no ids: a card's number is its place, and a set's id is worked out where it arrives. */
export function fileOf({ name, serbian, paradigm, cards }: SetContent, version = SET_VERSION): SetFile {
  const plain = cards.map((card) => readCard({ ...card }) as Card);
  return { format: FORMAT, version, name, ...(serbian && { serbian: { name: serbian.name } }), paradigm, cards: plain };
}

export function idOf(file: SetFile): string {
  return createHash('sha256').update(JSON.stringify(file)).digest('hex').slice(0, 24);
}

export function setOf(id: string, { format: _format, version: _version, cards, ...about }: SetFile): CardSet {
  return { id, ...about, cards: cards.map((card, index) => ({ ...card, set: id, number: index + 1 })) };
}

/** The lists are bounded here, since checking a card takes time in the square of its codes. */
function readCard(fields: Fields): Card | undefined {
  const { serbian: _serbian, kind, art, ...rest } = fields;
  const names = readNames({ ...fields, kind: fields.type === 'fiend' ? kind : undefined }, NAME_LENGTHS.card);
  const card = names && parseCard({ ...rest, ...names, art: typeof art === 'object' ? fieldsOf(art) : art });
  if (!card || card.cost.length > 2 * MOST_COST || card.effects.length > 2 * MOST_CODES) return undefined;
  return card.effects.every(({ length }) => length <= CODE_LENGTH) ? card : undefined;
}

function fieldFault(fields: Fields, card: number): FileFault {
  const isFaulty = (field: CardField): boolean => !readCard({ ...PLAIN_CARD, [field]: fields[field] });
  const field = (Object.keys(PLAIN_CARD) as CardField[]).find(isFaulty) as CardField;
  const start = typeof fields.name === 'string' ? fields.name.slice(0, NAME_LENGTHS.card) : '';
  return { rule: 'field', card, field, name: titleOf(start, NAME_LENGTHS.card) ?? '' };
}

function readNames({ name, kind, serbian }: Fields, length: number): Names | undefined {
  const own = readNaming({ name, kind }, length);
  if (!own || serbian === undefined) return own;
  const translated = readNaming({ ...fieldsOf(serbian), ...(!own.kind && { kind: undefined }) }, length);
  return translated && { ...own, serbian: translated };
}

function readNaming({ name: typedName, kind: typedKind = '' }: Fields, length: number): Naming | undefined {
  const [name, kind] = [titleOf(typedName, length), titleOf(typedKind, NAME_LENGTHS.kind)];
  return name && kind !== undefined ? { name, ...(kind && { kind }) } : undefined;
}

/** Empty for a blank, and undefined for what is too long or not text. */
function titleOf(typed: unknown, length: number): string | undefined {
  const title = typeof typed === 'string' ? parseTitle(typed, length) : undefined;
  return title?.ok ? title.value : title?.refusal === 'missing' ? '' : undefined;
}

/** Other programs write null for a field that does not apply. */
function fieldsOf(input: unknown): Fields {
  const entries = typeof input === 'object' && input !== null ? Object.entries(input) : [];
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

function isShallow(json: unknown, depth: number): boolean {
  if (typeof json !== 'object' || json === null) return true;
  return depth > 0 && Object.values(json).every((each) => isShallow(each, depth - 1));
}
