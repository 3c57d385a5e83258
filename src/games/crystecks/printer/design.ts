import { z } from 'zod';
import { type Art, parseArt } from '../rules/cards/art.ts';
import { CARD_TYPES, type Card, CHARM_PLACES, type Naming, RARITIES } from '../rules/cards/card.ts';
import { type CardFault, checkCard, MOST_COST, MOST_EFFECTS, MOST_NUMBER } from '../rules/cards/check.ts';
import { CRYSTALS, TRAITS } from '../rules/cards/crystals.ts';
import { isEffect, parseCode } from '../rules/cats/codes.ts';
import { KEYWORDS } from '../rules/cats/keywords.ts';

/** A card as its maker wants it. It remembers what its present type or colours rule out, so changing them loses nothing. */
export interface Design extends Omit<Card, 'effects'> {
  readonly keywords: readonly string[];
  /** An effect keeps its slot when another is removed, so removing one twice removes one. */
  readonly effects: readonly (string | null)[];
  /** What nobody has chosen yet. It is invented again for a new type, colour or kind. */
  readonly unchosen?: readonly ('name' | 'art')[];
  /** "Fill the rest" made it, and it has not been changed since. */
  readonly byChance?: true;
}

export interface Fitted {
  readonly card: Card;
  readonly faults: readonly CardFault[];
  /** The traits and codes that the card cannot have, each with the rule that says so. */
  readonly aside: readonly { readonly part: string; readonly fault: CardFault }[];
}

export const namingSchema = z.object({ name: z.string(), kind: z.string().exactOptional() });
export const crystalSchema = z.literal(CRYSTALS);
const numberSchema = z.int().min(0).max(MOST_NUMBER);
const codeSchema = (isOfEffect: boolean): z.ZodString =>
  z.string().refine((code) => {
    const meaning = parseCode(code);
    return meaning && isEffect(meaning) === isOfEffect;
  });

export const designSchema: z.ZodType<Design> = namingSchema.extend({
  serbian: namingSchema.exactOptional(),
  art: z.unknown().transform(parseArt).pipe(z.custom<Art>(Boolean)),
  type: z.enum(CARD_TYPES),
  on: z.enum(CHARM_PLACES).exactOptional(),
  rarity: z.enum(RARITIES),
  crystal: crystalSchema,
  cost: z.array(crystalSchema).min(1).max(MOST_COST),
  traits: z.array(z.enum(TRAITS)).max(2),
  power: numberSchema,
  health: numberSchema,
  keywords: z.array(codeSchema(false)).max(Object.keys(KEYWORDS).length),
  effects: z.array(codeSchema(true).nullable()).length(MOST_EFFECTS),
  unchosen: z
    .array(z.enum(['name', 'art']))
    .max(2)
    .exactOptional(),
  byChance: z.literal(true).exactOptional(),
});

export function designOf({ effects: codes, ...card }: Card): Design {
  const keywords = codes.filter((code) => code.startsWith('K'));
  const effects = codes.filter((code) => !keywords.includes(code));
  return { ...card, keywords, effects: Array.from({ length: MOST_EFFECTS }, (_, slot) => effects[slot] ?? null) };
}

const known = new WeakMap<Design, Fitted>();

/** The card that a design makes. Going over its budget sets nothing aside: that is for its maker to mend. */
export function fitted(design: Design): Fitted {
  const result = known.get(design) ?? fitParts(design);
  known.set(design, result);
  return result;
}

/** The first rule, other than the budget, that was kept before and is broken after. */
export function newFault(before: readonly CardFault[], after: readonly CardFault[]): CardFault | undefined {
  return after.find(({ rule }) => rule !== 'budget' && !before.some((fault) => fault.rule === rule));
}

function fitParts(design: Design): Fitted {
  const bare = bareCard(design);
  const traits = design.type === 'fiend' ? design.traits : [];
  const effects = design.effects.filter((code) => code !== null);
  const whole = { ...bare, traits, effects: [...design.keywords, ...effects] };
  const wholeFaults = checkCard(whole);
  if (!newFault([], wholeFaults)) return { card: whole, faults: wholeFaults, aside: [] };

  let result: Fitted = { card: bare, faults: checkCard(bare), aside: [] };
  const attempt = (part: string, card: Card): void => {
    const faults = checkCard(card);
    const fault = newFault(result.faults, faults);
    result = fault ? { ...result, aside: [...result.aside, { part, fault }] } : { ...result, card, faults };
  };
  for (const trait of traits) attempt(trait, { ...result.card, traits: [...result.card.traits, trait] });
  for (const code of whole.effects) attempt(code, { ...result.card, effects: [...result.card.effects, code] });
  return result;
}

function bareCard(design: Design): Card {
  const { type, on = 'battlefield', rarity, crystal, cost, art, serbian } = design;
  const isFiend = type === 'fiend';
  const naming = ({ name, kind }: Naming): Naming => ({ name, ...(isFiend && kind && { kind }) });
  return {
    ...naming(design),
    ...(serbian && { serbian: naming(serbian) }),
    ...{ type, ...(type === 'charm' && { on }), rarity, crystal, cost, traits: [] },
    ...{ power: isFiend ? design.power : 0, health: isFiend ? Math.max(1, design.health) : 0, effects: [], art },
  };
}
