import { aroundSwaps, closest, first, isDisabled, pace, room } from '../../../browser/dom.ts';
import { send } from '../../../browser/table/connection.ts';
import { isRunning, stage } from './parts.ts';

/** Presses that come quicker than this are still the fight's, and answer nothing. */
const MASH_MS = 450;
/** The result is on show for this long before a key or a finger can leave it. */
const RESULT_MS = 1500;
const RESUMES = '#go-on, #propose-resume';
const READY = '#play [value=ready]';

let pressedAt = -Infinity;
let hasAskedToResume = false;

/**
 * For Enter, a fire key or a gamepad's button. Presses during a duel are told too, so that mashing is known.
 * A key that only fires never asks for a rematch, since it may be hit long after the last shot.
 */
export function answerCall(atMs: number, isEnter = false): void {
  const isMashed = Math.abs(atMs - pressedAt) < MASH_MS;
  pressedAt = atMs;
  if (isMashed || isRunning()) return;
  press(`${READY}, #go-on`);
  if (isEnter) askForRematch();
}

export function askForRematch(): void {
  if (!room.classList.contains('just-ended')) press('[value=rematch]');
}

export function togglePause(): void {
  if (!askForPause()) press('#go-on, #resume');
}

export function followCalls(): void {
  document.addEventListener('visibilitychange', () => document.hidden && pauseIfAlone());
  for (const drawer of document.querySelectorAll<HTMLElement>('.drawer:not(#chat)'))
    drawer.addEventListener('toggle', ({ newState }) => newState === 'open' && pauseIfAlone());
  pauseInOnePress();
  resumeInOnePress();
  holdResult();
}

function press(selector: string): void {
  const button = first(selector);
  if (button && !isDisabled(button)) button.click();
}

/** Between two devices this proposes, or agrees with the other's proposal. False when there is nothing to pause. */
function askForPause(): boolean {
  if (isRunning()) send({ event: 'motion', motion: 'pause' });
  return isRunning();
}

/** During a duel the bar's button pauses, and opens no panel. It acts as it goes down: a second finger makes no click. */
function pauseInOnePress(): void {
  const button = first('.tools [popovertarget=decide]');
  let hasAsked = false;
  button?.addEventListener('pointerdown', () => {
    hasAsked = askForPause();
  });
  button?.addEventListener('click', (event) => {
    if (hasAsked || askForPause()) event.preventDefault();
    hasAsked = false;
  });
}

function holdResult(): void {
  aroundSwaps(stage, (before) => {
    if (stage() !== 'finished' || (before !== 'won' && before !== 'dead')) return;
    room.classList.add('just-ended');
    setTimeout(() => room.classList.remove('just-ended'), RESULT_MS * Math.min(pace, 1));
  });
}

function pauseIfAlone(): void {
  if (first('[data-alone]')) askForPause();
}

/** The table's pause ends in the game's own, which asks again. Whoever voted to go on has answered that too. */
function resumeInOnePress(): void {
  document.addEventListener('click', (event) => {
    if (closest(event, '[data-frame]')) hasAskedToResume = closest(event, RESUMES) !== undefined;
  });
  aroundSwaps(
    () => first('#withdraw-resume') !== undefined,
    (hadVoted) => {
      const isPaused = first('[data-paused]') !== undefined;
      if (!isPaused && hasAskedToResume && !document.hidden) first(READY)?.click();
      const wasRefused = hadVoted && !first('#withdraw-resume');
      if (!isPaused || wasRefused) hasAskedToResume = false;
    },
  );
}
