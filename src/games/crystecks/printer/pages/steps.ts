import type { Translate } from '../../../../i18n/translate.ts';
import type { Paradigm } from '../../rules/cards/card.ts';
import type { Crystal } from '../../rules/cards/crystals.ts';
import { SHAPES } from '../../rules/cards/paradigms.ts';
import { groupCrystals, type Plan, placesOf } from '../../rules/making/plan.ts';
import { crystalName } from '../../web/card-text.ts';

/** One tab of a draft's page. */
export interface Step {
  readonly title: string;
  readonly crystals: readonly Crystal[];
  /** The groups whose places it shows. */
  readonly groups: readonly number[];
  /** The groups whose crystals are chosen in it. */
  readonly declares: readonly number[];
}

const TIERS = { first: [0], second: [1, 2], third: [3, 4], outcast: [5] } as const;

export function stepsOf(plan: Plan, t: Translate): Step[] {
  const groups = SHAPES[plan.paradigm].quotas.map((_, group) => group);
  if (plan.paradigm === 'void')
    return [{ title: t('crystecks.printer.any-crystal'), crystals: [], groups, declares: [] }];
  if (plan.paradigm === 'pyramid') {
    return Object.entries(TIERS).map(([tier, own]) => ({
      title: t(`crystecks.printer.tier.${tier as keyof typeof TIERS}`),
      crystals: own.flatMap((group) => groupCrystals(plan, group)),
      groups: own,
      declares: own,
    }));
  }
  const steps = groups.map(
    (group): Step => ({
      title: groupName(plan, group, t),
      crystals: groupCrystals(plan, group),
      groups: [group],
      declares: [],
    }),
  );
  const declaring = { title: t('crystecks.printer.crystals'), crystals: [], groups: [], declares: groups };
  return plan.crystals.length > 0 ? [declaring, ...steps] : steps;
}

/** The places' indices, group by group. The rarest come first, since those are the cards that a person wants to make. */
export function shownOrder(paradigm: Paradigm): number[] {
  return placesOf(paradigm)
    .map(({ group }, index) => ({ group, index }))
    .sort((a, b) => a.group - b.group || b.index - a.index)
    .map(({ index }) => index);
}

export function groupHelp(plan: Plan, group: number, t: Translate): string {
  if (plan.paradigm === 'prismatic') return t('crystecks.printer.prismatic-help');
  const crystals = plan.paradigm === 'void' ? [] : groupCrystals(plan, group);
  return crystals.map((crystal) => t(`crystecks.printer.best-at.${crystal}`)).join(' ');
}

export function groupName(plan: Plan, group: number, t: Translate): string {
  if (plan.paradigm === 'void') return t('crystecks.printer.any-crystal');
  return groupCrystals(plan, group)
    .map((crystal) => crystalName(crystal, t))
    .join(' + ');
}
