import type { Fields } from '../../../../core/game.ts';
import { parseArt } from './art.ts';
import { CARD_TYPES, type Card, CHARM_PLACES, type Naming, type PrintedCard, RARITIES } from './card.ts';
import { isPlayable } from './check.ts';
import { CRYSTALS, TRAITS } from './crystals.ts';
import { DECK_SIZE, type Deck, type DeckLine, MOST_COPIES, sizeOf } from './deck.ts';

/** Checks a card's shape alone, and leaves out any field that it does not know. `checkCard` has the rules. */
export function parseCard(input: unknown): Card | undefined {
  const fields = fieldsOf(input);
  const { power = 0, health = 0, traits: listed = [], effects: codes = [] } = fields;
  const [naming, art] = [parseNames(fields), parseArt(fields.art ?? {})];
  const [type, rarity] = [oneOf(CARD_TYPES, fields.type), oneOf(RARITIES, fields.rarity)];
  const [on, crystal] = [oneOf(CHARM_PLACES, fields.on), oneOf(CRYSTALS, fields.crystal)];
  const cost = listOf(fields.cost, (each) => oneOf(CRYSTALS, each));
  const traits = listOf(listed, (each) => oneOf(TRAITS, each));
  const effects = listOf(codes, (each) => (typeof each === 'string' ? each : undefined));
  if (!naming || !art || !type || !rarity || crystal === undefined || !cost || !traits || !effects) return undefined;
  if (!isWhole(power) || !isWhole(health) || on !== fields.on) return undefined;
  return { ...naming, type, ...(on && { on }), rarity, crystal, cost, traits, power, health, effects, art };
}

/** A deck as a journal holds it. Prices are not checked again, so a change to them stops no duel from being read. */
export function parseDeck(input: unknown): Deck | undefined {
  const fields = fieldsOf(input);
  const [naming, lines] = [parseNames(fields), listOf(fields.lines, parseLine)];
  return naming && lines && sizeOf(lines) === DECK_SIZE ? { ...naming, lines } : undefined;
}

function parseLine(input: unknown): DeckLine | undefined {
  const { card: fields, copies } = fieldsOf(input);
  const { set, number } = fieldsOf(fields);
  const card = parseCard(fields);
  if (!card || typeof set !== 'string' || !isWhole(number) || !isWhole(copies)) return undefined;
  const printed: PrintedCard = { ...card, set, number };
  return isPlayable(card) && copies >= 1 && copies <= MOST_COPIES ? { card: printed, copies } : undefined;
}

function parseNames(fields: Fields): (Naming & { readonly serbian?: Naming }) | undefined {
  const [naming, serbian] = [parseNaming(fields), parseNaming(fieldsOf(fields.serbian))];
  return naming && { ...naming, ...(serbian && { serbian }) };
}

function parseNaming({ name, kind }: Fields): Naming | undefined {
  return typeof name === 'string' ? { name, ...(typeof kind === 'string' && { kind }) } : undefined;
}

function fieldsOf(input: unknown): Fields {
  return typeof input === 'object' && input !== null ? (input as Fields) : {};
}

function isWhole(input: unknown): input is number {
  return Number.isSafeInteger(input);
}

function oneOf<Value>(values: readonly Value[], input: unknown): Value | undefined {
  return values.find((value) => value === input);
}

function listOf<Item>(input: unknown, parse: (item: unknown) => Item | undefined): Item[] | undefined {
  const items = Array.isArray(input) ? input.map(parse) : undefined;
  return items?.includes(undefined) ? undefined : (items as Item[] | undefined);
}
