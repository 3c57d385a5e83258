import { z } from 'zod';
import type { Random } from '../../../core/random.ts';
import { type Naming, PARADIGMS } from '../rules/cards/card.ts';
import { type CardFault, identityOf } from '../rules/cards/check.ts';
import { SET_SIZE } from '../rules/cards/paradigms.ts';
import { fillRest } from '../rules/making/fill.ts';
import { isPlan, type Plan, type SetDraft } from '../rules/making/plan.ts';
import { ID } from '../web/ids.ts';
import { crystalSchema, type Design, designOf, designSchema, fitted, namingSchema, newFault } from './design.ts';
import type { TrialDraft } from './draft-source.ts';

/** A set in the making, as it is stored. */
export interface Draft extends Naming, Plan {
  readonly id: string;
  readonly serbian?: Naming;
  /** One for each place. Null is a place that is empty. */
  readonly designs: readonly (Design | null)[];
}

/** Why a card cannot be printed as it is. `earlier` is the number of its twin, wherever that stands. */
export type Flaw = CardFault | { readonly rule: 'same-card'; readonly number: number; readonly earlier: number };

export const draftSchema: z.ZodType<Draft> = z
  .object({
    id: z.string().regex(ID),
    name: z.string(),
    serbian: namingSchema.exactOptional(),
    paradigm: z.enum(PARADIGMS),
    crystals: z.array(crystalSchema),
    designs: z.array(designSchema.nullable()).length(SET_SIZE),
  })
  .refine(isPlan);

export function cardsOf({ name, serbian, paradigm, crystals, designs }: Draft): SetDraft {
  const cards = designs.map((design) => design && fitted(design).card);
  return { name, ...(serbian && { serbian }), paradigm, crystals, cards };
}

/** A duel can hold a card that is over its budget, and none that breaks another rule. Such a place counts as empty. */
export function playableOf(draft: Draft): TrialDraft {
  const designs = draft.designs.map((design) => (design && !newFault([], fitted(design).faults) ? design : null));
  const byChance = designs.flatMap((design, index) => (design?.byChance ? index + 1 : []));
  return { ...cardsOf({ ...draft, designs }), byChance };
}

/** For each place. */
export function flawsOf({ designs }: Draft): Flaw[][] {
  const identities = designs.map((design) => design && identityOf(fitted(design).card));
  return designs.map((design, index) => {
    if (!design) return [];
    const twin = identities.findIndex((identity, at) => at !== index && identity === identities[index]);
    const sameCard = { rule: 'same-card', number: index + 1, earlier: twin + 1 } as const;
    return [...fitted(design).faults, ...(twin >= 0 ? [sameCard] : [])];
  });
}

export function filled(draft: Draft, random: Random): Draft {
  if (!draft.designs.includes(null)) return draft;
  const { cards } = fillRest(cardsOf(draft), random);
  const made = cards.map((card): Design | null => card && { ...designOf(card), byChance: true });
  return { ...draft, designs: draft.designs.map((design, index) => design ?? made[index] ?? null) };
}

export function unfilled(draft: Draft): Draft {
  return { ...draft, designs: draft.designs.map((design) => (design?.byChance ? null : design)) };
}
