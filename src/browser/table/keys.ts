import { all, closest, first } from '../dom.ts';
import { admits } from '../page/press.ts';

/** These have keys of their own. */
const ELSEWHERE = 'input:not([type=radio]), textarea, [popover], .lobby, .strip, .finale, [role=group]';
/** The keys that work a row of buttons, such as the reactions. */
const BUTTON_KEYS = /^(Arrow|Enter$| $)/;
const PLAY = '#play, [name=card]';

export const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Hears the keys that are meant for the game, and none that are pressed in a panel or a field. */
export function onGameKey(listener: (event: KeyboardEvent) => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || closest(event, ELSEWHERE)) return;
    if (closest(event, '.reactions') && BUTTON_KEYS.test(event.key)) return;
    // An opened panel leaves the focus on its button. The chat stays open during play, until the cloth is clicked.
    const panels = all(':popover-open').filter(({ id }) => id !== 'chat' || event.target !== document.body);
    if (panels.length === 0 || closest(event, PLAY)) listener(event);
  });
}

/** Presses a button for the key that is its shortcut. */
export function pressByKey(selector: string, event: KeyboardEvent): void {
  const button = first(selector);
  if (button && admits(button, event)) button.click();
}
