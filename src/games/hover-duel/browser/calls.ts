import { aroundSwaps, closest, first, isDisabled } from '../../../browser/dom.ts';
import { send } from '../../../browser/table/connection.ts';
import { isRunning } from './parts.ts';

/** Presses that come quicker than this are still the fight's, and answer nothing. */
const MASH_MS = 450;
const RESUMES = '#go-on, #agree-resume, #propose-resume';
const READY = '#play [value=ready]';
/** Whichever of these is on show is what the player is being asked. */
const ASKED = [READY, '#go-on', '#agree-resume', '[value=rematch]'];

let pressedAt = -Infinity;
let hasAskedToResume = false;

/** For Enter, a fire key or a gamepad's button. Presses during a duel are told too, so that mashing is known. */
export function answerCall(atMs: number): void {
  const isMashed = Math.abs(atMs - pressedAt) < MASH_MS;
  pressedAt = atMs;
  if (isMashed || isRunning()) return;
  const button = ASKED.map((selector) => first(selector)).find(Boolean);
  if (button && !isDisabled(button)) button.click();
}

/** Between two devices this proposes, or agrees with the other's proposal. */
export function togglePause(): void {
  if (isRunning()) send({ event: 'motion', motion: 'pause' });
  else (first('#go-on') ?? first('#agree-resume') ?? first('#resume'))?.click();
}

export function followCalls(): void {
  document.addEventListener('visibilitychange', () => document.hidden && pauseIfAlone());
  for (const drawer of document.querySelectorAll<HTMLElement>('.drawer:not(#chat)'))
    drawer.addEventListener('toggle', ({ newState }) => newState === 'open' && pauseIfAlone());
  resumeInOnePress();
}

function pauseIfAlone(): void {
  if (first('[data-alone]') && isRunning()) togglePause();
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
