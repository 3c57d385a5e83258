import { isBlank, parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { parseTitle } from '../../../match/model/text.ts';
import { textOf } from '../../../web/http/visitor.ts';
import { type DeckLine, MOST_COPIES } from '../rules/cards/deck.ts';
import { type CardPool, findCard, parseKey, type Stock } from './card-pool.ts';
import { parseList } from './list.ts';
import type { DeckRefusal } from './refusals.ts';
import { type Edit, NAME_LENGTH, type Shelf } from './shelf.ts';

const QUOTED_LENGTH = 60;

/** Reads `name`, and any number of fields such as `glimmerwood.12=2`. */
export function parseEdit({ name: typed, ...cards }: Fields, pool: CardPool): Result<Edit, DeckRefusal> {
  const name = parseName(typed);
  if (!name.ok) return name;
  const lines = new Map<DeckLine['card'], number>();
  for (const [key, value] of Object.entries(cards)) {
    const ref = parseKey(key);
    const card = ref && findCard(pool, ref);
    const copies = parseWhole(value) ?? -1;
    if (!card) return refuse('deck-card-unknown');
    if (copies < 0 || copies > MOST_COPIES) return refuse('deck-copies');
    lines.set(card, copies);
  }
  return accept({ name: name.value, lines: Array.from(lines, ([card, copies]) => ({ card, copies })) });
}

/** Undefined for a blank, which a field passes through whenever it is typed over. */
export function parseName(typed: unknown): Result<string | undefined, DeckRefusal> {
  if (isBlank(typed)) return accept(undefined);
  const name = parseTitle(textOf(typed), NAME_LENGTH);
  if (name.ok) return name;
  return name.refusal === 'missing' ? accept(undefined) : refuse('deck-name-too-long');
}

/** The refusal is a sentence that names the line. */
export function readList(typed: unknown, stock: Stock, t: Translate): Result<readonly DeckLine[]> {
  const parsed = parseList(textOf(typed), stock);
  if (parsed.ok) return accept(parsed.lines);
  const letters = [...parsed.text];
  const text = letters.length > QUOTED_LENGTH ? `${letters.slice(0, QUOTED_LENGTH).join('')}…` : parsed.text;
  return refuse(t(`crystecks.list.${parsed.fault}`, { line: parsed.line, text }));
}

/** For a name that the player did not choose: "New deck", then "New deck 2". */
export function unusedName({ decks }: Shelf, wanted: string): string {
  for (let number = 1; ; number++) {
    const stem = [...wanted].slice(0, NAME_LENGTH - ` ${number}`.length).join('');
    const name = number === 1 ? wanted : `${stem.trimEnd()} ${number}`;
    if (!decks.some((deck) => deck.name === name)) return name;
  }
}
