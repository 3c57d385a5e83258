import { isBlank, parseTick, parseWhole } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import type { Crystal } from './cards/crystals.ts';
import type { Id } from './duel/state.ts';
import { parseSetRule, type SetRule } from './sets/allowed.ts';

export const DUEL_MANNERS = ['together', 'leisure'] as const;

export interface DuelOptions extends SetRule {
  readonly manner: (typeof DUEL_MANNERS)[number];
  /** The table explains each step, and points to a good move. */
  readonly guided: boolean;
}

/** `nth` counts the aims or payments of one cast, so that a frame sent twice does not answer the next as well. */
export type Act =
  | { readonly do: 'keep' | 'redraw' | 'attack-all' | 'done' | 'end' | 'pass' | 'cancel' | 'concede' }
  | { readonly do: 'attune'; readonly card: Id; readonly crystal: Crystal }
  | { readonly do: 'cast' | 'discard'; readonly card: Id }
  | { readonly do: 'aim'; readonly target: Id; readonly nth: number }
  | { readonly do: 'pay'; readonly crystal: Crystal; readonly nth: number }
  | { readonly do: 'attack' | 'block' | 'against' | 'withdraw'; readonly fiend: Id }
  | { readonly do: 'auto-pass'; readonly on: boolean };

export type DuelMove = { readonly event: 'move' } & Act;

/** The whole numbers that each kind of move carries. */
const NUMBERS = new Map<unknown, readonly string[]>([
  ...['keep', 'redraw', 'attack-all', 'done', 'end', 'pass', 'cancel', 'concede'].map((name) => [name, []] as const),
  ...['cast', 'discard'].map((name) => [name, ['card']] as const),
  ...['attack', 'block', 'against', 'withdraw'].map((name) => [name, ['fiend']] as const),
  ['attune', ['card', 'crystal']],
  ['aim', ['target', 'nth']],
  ['pay', ['crystal', 'nth']],
]);

export function moveOf(act: Act): DuelMove {
  return { event: 'move', ...act };
}

export function parseMove(input: Fields): DuelMove | undefined {
  if (input.event !== 'move') return undefined;
  if (input.do === 'auto-pass') {
    const on = parseTick(input.on);
    return on === undefined ? undefined : moveOf({ do: 'auto-pass', on });
  }
  const numbers = NUMBERS.get(input.do)?.map((name) => [name, parseWhole(input[name])]);
  if (!numbers?.every(([, value]) => value !== undefined)) return undefined;
  return moveOf({ do: input.do, ...Object.fromEntries(numbers) });
}

export function isSameAct(a: Act, b: Act): boolean {
  const fields = NUMBERS.get(a.do) ?? [];
  return a.do === b.do && fields.every((name) => (a as Fields)[name] === (b as Fields)[name]);
}

export function parseOptions(input: Fields): DuelOptions | undefined {
  const manner = isBlank(input.manner) ? 'together' : DUEL_MANNERS.find((each) => each === input.manner);
  const guided = parseTick(input.guided);
  const rule = parseSetRule(input);
  return manner && guided !== undefined && rule ? { manner, guided, ...rule } : undefined;
}
