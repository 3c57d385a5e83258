import { closest, first, room } from '../../../../browser/dom.ts';
import { type Craft, KEYS } from '../../sim/craft.ts';
import { keysToward, UPRIGHT } from './stick.ts';

/** How far a thumb goes for a full tilt. */
const REACH_PX = 36;

/** The page shows the controls that were used last. */
export function showTouch(isShown: boolean): void {
  room.classList.toggle('by-touch', isShown);
}

/**
 * The left half of the playing area is a stick, centred wherever the thumb lands, and the right half fires.
 * Returns what reads their bits of `KEYS`.
 */
export function openTouch(changed: () => void): (craft: Craft | undefined) => number {
  let stick: { readonly finger: number; x: number; y: number } | undefined;
  let tilt = UPRIGHT;
  const firing = new Set<number>();

  function land(event: PointerEvent): void {
    const { pointerId, pointerType, clientX, clientY } = event;
    if (pointerType === 'touch') showTouch(true);
    if (closest(event, '.thumb.fires')) firing.add(pointerId);
    else if (closest(event, '.thumb.steers')) stick ??= { finger: pointerId, x: clientX, y: clientY };
    else return;
    show();
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (stick?.finger !== pointerId) return;
    const [x, y] = [(clientX - stick.x) / REACH_PX, (clientY - stick.y) / REACH_PX];
    const length = Math.max(1, Math.hypot(x, y));
    tilt = { x: x / length, y: y / length };
    // The centre trails a thumb that overshoots, so turning back never takes a long way.
    stick.x = clientX - tilt.x * REACH_PX;
    stick.y = clientY - tilt.y * REACH_PX;
    show();
  }

  function lift(fingers: readonly (number | undefined)[]): void {
    const hadStick = stick !== undefined && fingers.includes(stick.finger);
    const hadFire = fingers.filter((finger) => finger !== undefined && firing.delete(finger)).length > 0;
    if (hadStick) [stick, tilt] = [undefined, UPRIGHT];
    if (hadStick || hadFire) show();
  }

  function show(): void {
    const steers = first('.thumb.steers');
    steers?.classList.toggle('held', stick !== undefined);
    steers?.style.setProperty('--tilt-x', `${tilt.x}`);
    steers?.style.setProperty('--tilt-y', `${tilt.y}`);
    first('.thumb.fires')?.classList.toggle('held', firing.size > 0);
    changed();
  }

  const liftAll = (): void => lift([stick?.finger, ...firing]);
  const keepFromBrowser = (event: Event): void => void (closest(event, '.thumb') && event.preventDefault());

  showTouch(matchMedia('(pointer: coarse)').matches);
  document.addEventListener('pointerdown', land);
  document.addEventListener('pointermove', slide);
  for (const type of ['pointerup', 'pointercancel'] as const)
    document.addEventListener(type, ({ pointerId }) => lift([pointerId]));
  window.addEventListener('blur', liftAll);
  document.addEventListener('visibilitychange', liftAll);
  // Styles alone leave iOS its magnifier and its double tap, and Android its long press.
  for (const type of ['touchstart', 'contextmenu']) room.addEventListener(type, keepFromBrowser, { passive: false });

  return (craft) => keysToward(tilt, craft) | (firing.size > 0 ? KEYS.fire : 0);
}
