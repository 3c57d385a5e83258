import { KEYS } from '../../sim/craft.ts';

export type Action = keyof typeof KEYS;
/** The `code` of the key for each action, which names a place on the keyboard whatever is printed there. */
export type KeySet = Readonly<Record<Action, string>>;
/** Player 1's and player 2's. No key is in them twice. */
export type Bindings = readonly KeySet[];

export interface Use {
  /** 0 or 1. */
  readonly set: number;
  readonly action: Action;
}

export const ACTIONS = Object.keys(KEYS) as Action[];

export const USUAL: Bindings = [
  { throttle: 'KeyW', brake: 'KeyS', left: 'KeyA', right: 'KeyD', fire: 'Space' },
  { throttle: 'KeyI', brake: 'KeyK', left: 'KeyJ', right: 'KeyL', fire: 'Semicolon' },
];

/** Player 2's as well, unless they are given another use. Right Shift would set off Sticky Keys, and Ctrl W close the tab. */
const SPARE: ReadonlyMap<string, Action> = new Map([
  ['ArrowUp', 'throttle'],
  ['ArrowDown', 'brake'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'fire'],
  ['NumpadEnter', 'fire'],
  ['Numpad0', 'fire'],
]);

/** The browser or the system acts on these, or does not say when they are let go. */
const RESERVED = /^(Escape|Tab|CapsLock|NumLock|ContextMenu|PrintScreen|Unidentified|F\d+|(Control|Alt|Meta|OS).*|)$/;

export function isBindable(code: unknown): code is string {
  return typeof code === 'string' && !RESERVED.test(code);
}

export function useOf(bindings: Bindings, code: string): Use | undefined {
  const spare = SPARE.get(code);
  return holderOf(bindings, code) ?? (spare && { set: 1, action: spare });
}

export function holderOf(bindings: Bindings, code: string): Use | undefined {
  return bindings.flatMap((keys, set) =>
    ACTIONS.flatMap((action) => (keys[action] === code ? { set, action } : [])),
  )[0];
}

/** If the key has a use already, the two swap keys, so that no action is left without one. */
export function rebound(bindings: Bindings, { set, action }: Use, code: string): Bindings {
  const old = (bindings[set] as KeySet)[action];
  const swapped = (each: string): string => (each === old ? code : each === code ? old : each);
  return bindings.map((keys) => Object.fromEntries(ACTIONS.map((each) => [each, swapped(keys[each])])) as KeySet);
}

/** Anything but two whole sets of different keys gives the usual ones. */
export function parseBindings(stored: string | null): Bindings {
  try {
    const sets: Bindings = JSON.parse(stored ?? '');
    const codes = sets.flatMap((keys) => ACTIONS.map((action) => keys[action]));
    return sets.length === USUAL.length && codes.every(isBindable) && new Set(codes).size === codes.length
      ? sets
      : USUAL;
  } catch {
    return USUAL;
  }
}
