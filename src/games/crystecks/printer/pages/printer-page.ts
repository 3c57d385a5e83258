import type { Translate } from '../../../../i18n/translate.ts';
import type { Paradigm } from '../../rules/cards/card.ts';
import { COLOURS, CRYSTALS } from '../../rules/cards/crystals.ts';
import { SET_SIZE, SHAPES } from '../../rules/cards/paradigms.ts';
import { groupCrystals, type Plan, placesOf } from '../../rules/making/plan.ts';
import { namingOf } from '../../web/card-text.ts';
import { newId } from '../../web/ids.ts';
import { coloursOf } from '../card/colours.ts';
import type { Design } from '../design.ts';
import type { Draft } from '../draft.ts';
import { planOf } from '../draft-edits.ts';
import { draftPath } from './paths.ts';

/** The easiest to grasp come first. */
const ORDER: readonly Paradigm[] = ['standard', 'duel', 'hybrid', 'prismatic', 'pyramid', 'void'];

export function printerPage(drafts: readonly Draft[], t: Translate): object {
  return {
    full: SET_SIZE,
    // A form carries its draft's id, so that sending it twice makes one.
    paradigms: ORDER.map((paradigm) => ({ id: newId(), paradigm, shape: shapeOf(planOf(paradigm, COLOURS)) })),
    drafts: drafts.map((draft) => ({
      id: draft.id,
      path: draftPath(draft.id),
      name: namingOf(draft, t).name,
      paradigm: draft.paradigm,
      size: draft.designs.filter(Boolean).length,
      shape: shapeOf(draft, draft.designs),
    })),
  };
}

/** A little card for each place, group by group. With no designs, it is an example of the paradigm. */
function shapeOf(plan: Plan, designs?: readonly (Design | null)[]): object[][] {
  const { quotas, dichromatic = 0 } = SHAPES[plan.paradigm];
  const places = placesOf(plan.paradigm).map((place, index) => ({ ...place, index }));
  return quotas.map((_, group) => {
    const crystals = groupCrystals(plan, group);
    const [home = 0, partner = COLOURS[(group + 2) % COLOURS.length]] = crystals;
    return places
      .filter((place) => place.group === group)
      .map(({ rarity, index }, at) => {
        const design = designs?.[index];
        const example = plan.paradigm === 'void' ? [(at * at + 3 * at + (at >> 2)) % CRYSTALS.length] : [home];
        const [hue, second] = design ? coloursOf(design) : at < dichromatic ? [home, partner] : example;
        return { hue, second, isMythic: rarity === 'mythic', isEmpty: design === null };
      });
  });
}
