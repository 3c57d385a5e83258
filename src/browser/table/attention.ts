import { aroundSwaps, first, mySeat, prompt, room } from '../dom.ts';
import { announce, offerNotifications } from '../notifications.ts';
import { prefers } from '../page/preferences.ts';
import { play, type Sound } from './sound.ts';

const BUZZ_MS = [60, 60, 60];

const title = document.title;

const myTurn = (): string | undefined => first('.my-turn') && prompt();
const nudge = (): string | undefined => first(`[data-bulletin=nudge][data-about="${mySeat()}"]`)?.id;
const isFinished = (): boolean => first('[data-phase="finished"]') !== undefined;

/** Tells a player who is looking elsewhere, by the tab's title, one sound and perhaps a buzz or a notification, that the turn is theirs. */
export function drawAttention(listen: () => () => Sound | undefined): void {
  offerNotifications();
  showTurn();
  aroundSwaps(
    () => ({ turn: myTurn(), nudged: nudge(), finished: isFinished(), heard: listen() }),
    ({ turn, nudged, finished, heard }) => {
      showTurn();
      if (![undefined, turn].includes(myTurn()) || ![undefined, nudged].includes(nudge())) {
        // "Not your turn" must not outlast its cause.
        first('#notice .toast:not(.final)')?.remove();
        play('turn');
        if (prefers('vibrate')) navigator.vibrate(BUZZ_MS);
        return;
      }
      const sound = isFinished() && !finished ? 'end' : heard();
      if (sound && !document.hidden) play(sound);
    },
  );
}

function showTurn(): void {
  document.title = first('.my-turn') ? `● ${room.dataset.myTurnTitle} · ${title}` : title;
  const decision = prompt();
  if (!decision) return;
  const code = first('.identity .code')?.textContent ?? '';
  const turn = { code, prompt: decision, title: room.dataset.myTurnTitle ?? '', body: title };
  // A decision that this page shows, or does not think pressing, is not for the home page to announce either.
  void announce(turn, document.hidden && myTurn() !== undefined);
}
