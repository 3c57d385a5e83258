import { type Craft, KEYS } from '../../sim/craft.ts';
import { answerCall, askForRematch, togglePause } from '../calls.ts';
import { stage } from '../parts.ts';
import { keysToward } from './stick.ts';
import { showTouch } from './touch.ts';

const START = 32;
/** Places in the standard layout: the face buttons and bumpers, the triggers, Start, and the d-pad. */
const BUTTONS: readonly (readonly [bit: number, places: readonly number[]])[] = [
  [KEYS.fire, [0, 1, 2, 3, 4, 5]],
  [KEYS.brake, [6, 13]],
  [KEYS.throttle, [7, 12]],
  [START, [9]],
  [KEYS.left, [14]],
  [KEYS.right, [15]],
];

/** In the order in which the browser numbers them. Some give none to a page on plain HTTP. */
export function connectedPads(): Gamepad[] {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad): pad is Gamepad => pad?.connected === true);
}

export function keysOfPad(pad: Gamepad, craft: Craft | undefined): number {
  const pressed = buttonsOf(pad) & ~START;
  const pointed = keysToward({ x: pad.axes[0] ?? 0, y: pad.axes[1] ?? 0 }, craft);
  const pedals = KEYS.throttle | KEYS.brake;
  return pressed | (pressed & pedals ? pointed & ~pedals : pointed);
}

/** A pad sends no events for its buttons, so it is looked at in every frame for as long as one is connected. */
export function watchPads(changed: () => void): void {
  let before = new Map<number, number>();
  let isWatching = false;

  function look(nowMs: number): void {
    const now = new Map(connectedPads().map((pad) => [pad.index, buttonsOf(pad)]));
    const fresh = [...now].reduce((bits, [index, buttons]) => bits | (buttons & ~(before.get(index) ?? 0)), 0);
    if (`${[...now]}` !== `${[...before]}`) changed();
    before = now;
    if (fresh) showTouch(false);
    if (fresh & KEYS.fire) answerCall(nowMs);
    if (fresh & START) (stage() === 'finished' ? askForRematch : togglePause)();
    isWatching = now.size > 0;
    if (isWatching) requestAnimationFrame(look);
  }

  function watch(): void {
    if (!isWatching && connectedPads().length > 0) look(performance.now());
  }

  window.addEventListener('gamepadconnected', watch);
  watch();
}

function buttonsOf({ buttons }: Gamepad): number {
  return BUTTONS.reduce((bits, [bit, places]) => (places.some((at) => buttons[at]?.pressed) ? bits | bit : bits), 0);
}
