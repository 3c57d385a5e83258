import { all, first, room } from '../../../browser/dom.ts';
import { play } from '../../../browser/table/sound.ts';
import { TICKS_A_SECOND } from '../../../core/ticks.ts';
import { FULL_HEALTH } from '../sim/craft.ts';
import { DRAIN_FROM, WARNING_SECONDS } from '../sim/perks.ts';
import { DAMAGE } from '../sim/shots.ts';
import type { World } from '../sim/world.ts';
import { stage } from './parts.ts';
import { ALARM, COUNT } from './tunes.ts';

/** The clock is heard as it appears, and in each of these last seconds. */
const HEARD_SECONDS = 5;

/** Says beside the canvas what the server's latest world holds. It runs for every snapshot, so it writes only changes. */
export function showMeters({ crafts, tick }: World): void {
  for (const kind of ['health', 'ammo'] as const) {
    const [hook, values] = [first(`[data-${kind}]`), crafts.map((craft) => craft[kind])];
    if (!hook || hook.dataset[kind] === `${values}`) continue;
    hook.dataset[kind] = `${values}`;
    for (const [index, meter] of all(`.meters .${kind}`).entries()) {
      const value = values[index] as number;
      meter.setAttribute('aria-valuenow', `${value}`);
      if (kind === 'health') showHealth(meter, value);
      else showAmmo(meter, value);
    }
  }
  showTimeLeft(Math.ceil((DRAIN_FROM - tick) / TICKS_A_SECOND));
  warnOfDrain(tick >= DRAIN_FROM && stage() === 'racing');
  // The match says that the craft have moved, and the arena has them at the start: the server lost the duel.
  room.classList.toggle('begun-again', tick === 0 && stage() === 'paused');
}

function showHealth(meter: HTMLElement, health: number): void {
  meter.style.setProperty('--share', `${health / FULL_HEALTH}`);
  meter.classList.toggle('low', health <= DAMAGE);
}

function showAmmo(meter: HTMLElement, ammo: number): void {
  for (const [index, shot] of [...meter.children].entries()) shot.classList.toggle('spent', index >= ammo);
  meter.classList.toggle('low', ammo === 0);
}

function showTimeLeft(seconds: number): void {
  const [clock, digits] = [first('.time-left'), first('.time-left b')];
  const isShown = seconds > 0 && seconds <= WARNING_SECONDS && stage() === 'racing';
  const time = isShown ? `0:${`${seconds}`.padStart(2, '0')}` : '';
  if (!clock || !digits || digits.textContent === time) return;
  if (isShown && (clock.hidden || seconds <= HEARD_SECONDS)) play(COUNT);
  digits.textContent = time;
  clock.hidden = !isShown;
}

function warnOfDrain(isDraining: boolean): void {
  const warning = first('.drain');
  if (!warning || warning.hasChildNodes() === isDraining) return;
  warning.textContent = isDraining ? (warning.dataset.words ?? '') : '';
  if (isDraining) play(ALARM);
}
