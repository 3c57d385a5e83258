import { type CardFault, checkCard } from '../../rules/cards/check.ts';
import { TRAITS, type Trait } from '../../rules/cards/crystals.ts';
import type { Action } from '../../rules/cats/action.ts';
import { ACTIONS } from '../../rules/cats/actions.ts';
import { codeOf, type Effect, parseCode } from '../../rules/cats/codes.ts';
import { MOMENTS, type Moment, PROVISOS } from '../../rules/cats/conditions.ts';
import { KEYWORDS } from '../../rules/cats/keywords.ts';
import { TARGETS, type Target } from '../../rules/cats/targets.ts';
import { type Design, fitted } from '../design.ts';
import { wholeIn } from '../fields.ts';
import { traitsOf } from './colours.ts';

export const PARTS = ['action', 'moment', 'target', 'keyword', 'proviso', 'trait', 'amount'] as const;
export type Part = (typeof PARTS)[number];

/** What each part but the amount can be, by the value that a form sends. */
export const OPTIONS = {
  action: new Map(Object.entries(ACTIONS)),
  moment: new Map(Object.entries(MOMENTS)),
  target: new Map(Object.entries(TARGETS)),
  keyword: new Map(Object.entries(KEYWORDS)),
  proviso: new Map([['', undefined], ...Object.entries(PROVISOS)]),
  trait: new Map<string, Trait>(TRAITS.map((trait) => [trait, trait])),
} as const;

const ARRIVES = MOMENTS.arrives as Moment;
/** A charm stays in play, so its new effect is offered as one that goes on. */
const LASTING_MOMENTS = [MOMENTS.standing, MOMENTS.bearerUpkeep, MOMENTS.attacks, MOMENTS.upkeep] as Moment[];
/** An action that breaks one of these in its plainest form breaks it in every form. */
const HOPELESS: readonly CardFault['rule'][] = ['code-crystal', 'code-rarity', 'code-type'];

type Probe = (effect: Effect) => CardFault[];

export function effectAt({ effects }: Design, slot: number): Effect | undefined {
  return parseCode(effects[slot] ?? '') as Effect | undefined;
}

/** Sets one part of an effect. Other parts give way if they must, so that no choice is a dead end. */
export function withPart(design: Design, slot: number, part: Part, text: string): Design | undefined {
  const present = effectAt(design, slot);
  const { card } = fitted({ ...design, effects: design.effects.with(slot, null) });
  const codeFor = (effect: Effect): string => codeOf(completed(effect, design));
  const probe: Probe = (effect) => {
    const code = codeFor(effect);
    return checkCard({ ...card, effects: [...card.effects, code] }).filter((each) => 'code' in each);
  };
  const set = (effect: Effect): Design => ({ ...design, effects: design.effects.with(slot, codeFor(effect)) });

  if (part === 'action') {
    const action = OPTIONS.action.get(text);
    // One that is set aside is chosen afresh, as the editor offers it.
    const isAside = fitted(design).aside.some((each) => each.part === design.effects[slot]);
    return action && set(withAction(action, isAside ? undefined : present, design, probe));
  }
  const value = part === 'amount' ? wholeIn(text, 1, 99) : OPTIONS[part].get(text);
  if (value === undefined && !(part === 'proviso' && text === '')) return undefined;
  if (!present) return design;
  const wanted: Effect = { ...present, [part]: value };
  const needsTarget = part === 'moment' && probe(wanted).every(({ rule }) => rule === 'code-standing');
  const targets = needsTarget ? [wanted.target, ...naturalTargets(wanted.action, design)] : [];
  return set(targets.map((target) => ({ ...wanted, target })).find((each) => probe(each).length === 0) ?? wanted);
}

function withAction(action: Action, present: Effect | undefined, design: Design, probe: Probe): Effect {
  const usual = TARGETS[action.usual] as Target;
  const plain = { action, moment: ARRIVES, proviso: undefined, target: usual, amount: 1, trait: present?.trait };
  const keywords = action.namesKeyword ? [present?.keyword ?? [], ...OPTIONS.keyword.values()].flat() : [undefined];
  const plainest = keywords.map((keyword): Effect => ({ ...plain, keyword }));
  const start = plainest.find((effect) => !probe(effect).some(({ rule }) => HOPELESS.includes(rule)));
  if (!start) return plainest[0] as Effect;

  const amount = present?.action === action ? Math.min(present.amount, action.most ?? 1) : 1;
  const moments = [present?.moment ?? [], design.type === 'charm' ? LASTING_MOMENTS : [], ARRIVES].flat();
  const kept = present?.action.helps === action.helps ? [present.target] : [];
  for (const proviso of new Set([present?.proviso, undefined])) {
    for (const moment of new Set([...moments, ...OPTIONS.moment.values()])) {
      for (const target of new Set([...kept, ...naturalTargets(action, design)])) {
        const effect = { ...start, amount, proviso, moment, target };
        if (probe(effect).length === 0) return effect;
      }
    }
  }
  return start;
}

/** Those on the side that the action is meant for, its usual one first. */
function naturalTargets({ usual, helps }: Action, { type }: Design): Target[] {
  const sides = [...(helps || type === 'charm' ? ['bearer'] : []), helps ? 'mine' : 'theirs'];
  const targets = [...OPTIONS.target.values()];
  return [TARGETS[usual] as Target, ...sides.flatMap((wanted) => targets.filter(({ side }) => side === wanted))];
}

/** A code names a keyword and a trait exactly when its other parts call for one. */
function completed(effect: Effect, { traits, crystal }: Design): Effect {
  const { action, proviso, target, keyword, trait } = effect;
  const named = trait ?? traits[0] ?? traitsOf(crystal)[0] ?? TRAITS[0];
  return {
    ...effect,
    keyword: action.namesKeyword && keyword,
    trait: (proviso?.namesTrait || target.namesTrait) && named,
  };
}
