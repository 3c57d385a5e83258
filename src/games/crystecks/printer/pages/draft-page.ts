import type { Translate } from '../../../../i18n/translate.ts';
import { render } from '../../../../web/render/templates.ts';
import { NAME_LENGTHS } from '../../rules/cards/card.ts';
import { COLOURS } from '../../rules/cards/crystals.ts';
import { SET_SIZE } from '../../rules/cards/paradigms.ts';
import { groupCrystals, placesOf } from '../../rules/making/plan.ts';
import { crystalName, namingOf } from '../../web/card-text.ts';
import { fitted } from '../design.ts';
import { type Draft, flawsOf } from '../draft.ts';
import { declared } from '../draft-edits.ts';
import { wholeIn } from '../fields.ts';
import { designFace, type LiveState } from './live-state.ts';
import { cardPath, draftPath, stepPath } from './paths.ts';
import { groupHelp, groupName, type Step, shownOrder, stepsOf } from './steps.ts';

export function draftPage(draft: Draft, wanted: unknown, t: Translate): object {
  const step = stepNumber(draft, wanted, t);
  return {
    ...draftState(draft, step, t),
    id: draft.id,
    path: draftPath(draft.id),
    here: stepPath(draft.id, step),
    step,
    paradigm: draft.paradigm,
    byChance: draft.designs.filter((design) => design?.byChance).length,
  };
}

export function draftState(draft: Draft, wanted: unknown, t: Translate): LiveState {
  const [steps, number, flaws] = [stepsOf(draft, t), stepNumber(draft, wanted, t), flawsOf(draft)];
  const places = placesOf(draft.paradigm).map((place, index) => ({
    ...place,
    index,
    design: draft.designs[index],
    isFlawed: Boolean(flaws[index]?.length),
  }));
  const tally = (own: typeof places): object => ({
    size: own.filter(({ design }) => design).length,
    full: own.length,
    flawed: own.filter(({ isFlawed }) => isFlawed).length,
  });
  const step = steps[number - 1] as Step;
  const { name } = namingOf(draft, t);
  const data = {
    ...{ name, nameLength: NAME_LENGTHS.set, isInvented: Boolean(draft.serbian), paradigm: draft.paradigm },
    ...{ ...tally(places), full: SET_SIZE, path: draftPath(draft.id), number },
    steps: steps.map((each, at) => ({
      ...each,
      ...tally(places.filter(({ group }) => each.groups.includes(group))),
      path: stepPath(draft.id, at + 1),
    })),
    declarations: step.declares.map((group) => declaration(draft, group, t)),
    groups: step.groups.map((group) => ({
      title: groupName(draft, group, t),
      help: groupHelp(draft, group, t),
      crystals: groupCrystals(draft, group),
      places: shownOrder(draft.paradigm)
        .flatMap((index) => places[index] ?? [])
        .filter((place) => place.group === group)
        .map(({ index, rarity, design, isFlawed }) => ({
          ...{ number: index + 1, path: cardPath(draft.id, index), rarity, isFlawed },
          face: design && designFace(design, index, t),
          hasAside: design && fitted(design).aside.length > 0,
        })),
    })),
  };
  const part = (template: string): string => render(`crystecks/printer/draft/${template}`, data, t);
  return {
    title: name,
    snapshot: JSON.stringify({ name: draft.name, serbian: draft.serbian, crystals: draft.crystals }),
    regions: { 'draft-name': part('name'), 'draft-step': part('step'), 'draft-bar': part('bar') },
  };
}

function stepNumber(draft: Draft, wanted: unknown, t: Translate): number {
  return wholeIn(wanted, 1, stepsOf(draft, t).length) ?? 1;
}

/** A row of the six colours for each crystal of the group. */
function declaration(draft: Draft, group: number, t: Translate): object {
  const crystals = groupCrystals(draft, group);
  const rows = crystals.map((present, at) => {
    const position = group * crystals.length + at;
    return COLOURS.map((crystal) => ({
      ...{ field: `crystal.${position + 1}`, value: crystal, crystal, label: crystalName(crystal, t) },
      isChosen: crystal === present,
      why: declared(draft, position, crystal) ? undefined : t('crystecks.refusal.draft-crystal-taken'),
    }));
  });
  return { title: groupName(draft, group, t), crystals, rows };
}
