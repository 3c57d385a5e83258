import { z } from 'zod';
import type { Fields } from '../../../core/game.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { accept, refuse } from '../../../core/result.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Paradigm } from '../rules/cards/card.ts';
import { COLOURS, type Crystal } from '../rules/cards/crystals.ts';
import { inventCard } from '../rules/making/cards.ts';
import { inventSetName } from '../rules/making/names.ts';
import { type Colours, groupCrystals, isPlan, type Plan, placesOf } from '../rules/making/plan.ts';
import { namingOf } from '../web/card-text.ts';
import { coloursOf, withColours } from './card/colours.ts';
import { chanceAt } from './card/start.ts';
import { crystalSchema, designOf, fitted } from './design.ts';
import { cardsOf, type Draft, flawsOf } from './draft.ts';
import type { Outcome } from './drafts.ts';
import { chanceOf, parseName, readSnapshot, understood, withFields } from './fields.ts';

const nameSchema = z.object({ name: z.string() });
const snapshotSchema = nameSchema.extend({ serbian: nameSchema.exactOptional(), crystals: z.array(crystalSchema) });

export function newDraft(id: string, paradigm: Paradigm, random: Random): Draft {
  return {
    id,
    ...inventSetName(random),
    ...planOf(paradigm, shuffled(COLOURS, random)),
    designs: placesOf(paradigm).map(() => null),
  };
}

/** Declares as many of these colours as the paradigm needs. */
export function planOf(paradigm: Paradigm, colours: readonly Crystal[]): Plan {
  const plans = colours.map((_, left) => ({ paradigm, crystals: colours.slice(left) }));
  return plans.find(isPlan) ?? { paradigm, crystals: [] };
}

export function withDraftFields(draft: Draft, fields: Fields, t: Translate): Outcome<Draft> {
  return withFields(draft, fields, (each, field, text) => withField(each, field, text, t));
}

/** A Pyramid has every colour once, so there the two change places. Undefined if the plan would not be one. */
export function declared({ paradigm, crystals }: Plan, position: number, crystal: Crystal): Plan | undefined {
  const former = crystals[position] as Crystal;
  const others = crystals.map((each) => (paradigm === 'pyramid' && each === crystal ? former : each));
  const plan = { paradigm, crystals: others.with(position, crystal) };
  return isPlan(plan) ? plan : undefined;
}

function withField(draft: Draft, field: string, text: string, t: Translate): Outcome<Draft> {
  const { serbian: _, ...unnamed } = draft;
  if (field === 'name') {
    const name = parseName(text, 'set');
    if (!name.ok) return name;
    return accept(['', namingOf(draft, t).name].includes(name.value) ? draft : { ...unnamed, name: name.value });
  }
  if (field === 'surprise.name') {
    const random = chanceOf(text);
    return understood(random && { ...draft, ...inventSetName(random) });
  }
  if (field === 'restore') {
    const snapshot = readSnapshot(text, snapshotSchema, 'set');
    if (!snapshot) return refuse('bad-request');
    const { crystals, ...naming } = snapshot;
    const plan = { paradigm: draft.paradigm, crystals };
    return understood(isPlan(plan) ? replanned({ ...unnamed, ...naming }, plan) : undefined);
  }
  const position = draft.crystals.findIndex((_, at) => field === `crystal.${at + 1}`);
  const crystal = COLOURS.find((colour) => text === `${colour}`);
  if (position < 0 || !crystal) return refuse('bad-request');
  const plan = declared(draft, position, crystal);
  return plan ? accept(replanned(draft, plan)) : refuse('draft-crystal-taken');
}

/** Each card keeps its place and takes its group's new colours. Changing them back brings back a maker's card as it was. */
function replanned(draft: Draft, plan: Plan): Draft {
  const designs = placesOf(draft.paradigm).map(({ group }, index) => {
    const design = draft.designs[index];
    if (!design) return null;
    const [before, after] = [groupCrystals(draft, group), groupCrystals(plan, group)];
    // In a Pyramid the second colour is the card's own. If the group takes that one, the two change places.
    const heirOf = (colour: Crystal): Crystal =>
      after[before.indexOf(colour)] ?? before[after.indexOf(colour)] ?? colour;
    const colours = coloursOf(design).map(heirOf);
    return withColours(design, colours as unknown as Colours);
  });
  const recoloured = designs.flatMap((design, index) => (design === draft.designs[index] ? [] : index));
  return recoloured.reduce(remadeIfSpoilt, { ...draft, ...plan, designs });
}

/** Nobody should have to mend a card that chance made. */
function remadeIfSpoilt(draft: Draft, index: number): Draft {
  const design = draft.designs[index];
  if (!design?.byChance || (fitted(design).aside.length === 0 && !flawsOf(draft)[index]?.length)) return draft;
  const vacated = cardsOf({ ...draft, designs: draft.designs.with(index, null) });
  const card = inventCard(vacated, index, chanceAt(draft, index));
  return { ...draft, designs: draft.designs.with(index, { ...designOf(card), byChance: true }) };
}
