import { closest, first } from '../../../../browser/dom.ts';
import { KEYS } from '../../sim/craft.ts';
import { answerCall, togglePause } from '../calls.ts';
import { isRunning, ownSeats, stage } from '../parts.ts';
import { useOf } from './bindings.ts';
import { currentBindings } from './key-panel.ts';
import { showTouch } from './touch.ts';

/** These have keys of their own. */
const ELSEWHERE = 'input, textarea, select, [popover]';
const PAUSES = ['KeyP', 'Escape'];

/** Returns what reads the bits of `KEYS` that are down in player 1's set and in player 2's. */
export function openKeyboard(changed: () => void): () => number[] {
  const down = new Set<string>();
  /** Someone who walks the page with Tab means the button that they reach. A click leaves the focus about by chance. */
  let isTabbing = false;

  function isForCraft(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || closest(event, ELSEWHERE) || !ownSeats()?.length)
      return false;
    if (event.code === 'Escape') return !first(':popover-open');
    return isRunning() || !(first(':popover-open:not(#chat)') || (isTabbing && closest(event, 'button, a')));
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat, timeStamp } = event;
    if (code === 'Tab') isTabbing = true;
    // A Mac tells of no release while its Command key is down.
    if (event.metaKey) releaseAll();
    if (!isForCraft(event)) return;
    const use = useOf(currentBindings(), code);
    const answers = use?.action === 'fire' || code === 'Enter';
    if (!use && !PAUSES.includes(code)) return;
    // The arrows scroll the result.
    if (stage() === 'finished' && !answers) return;
    event.preventDefault();
    if (use) hold(code);
    if (repeat) return;
    if (!use) togglePause();
    else if (answers) answerCall(timeStamp, code.endsWith('Enter'));
  }

  function hold(code: string): void {
    if (isRunning()) isTabbing = false;
    if (down.has(code)) return;
    down.add(code);
    showTouch(false);
    changed();
  }

  function release(event: KeyboardEvent): void {
    if (!down.delete(event.code)) return;
    // Space presses a focused button as it comes up.
    event.preventDefault();
    changed();
  }

  function releaseAll(): void {
    if (down.size === 0) return;
    down.clear();
    changed();
  }

  // Ahead of the chat's own listener, which closes it at Escape.
  window.addEventListener('keydown', press, { capture: true });
  window.addEventListener('keyup', release, { capture: true });
  for (const type of ['blur', 'contextmenu']) window.addEventListener(type, releaseAll);
  document.addEventListener('visibilitychange', releaseAll);
  document.addEventListener('focusin', (event) => closest(event, ELSEWHERE) && releaseAll());
  document.addEventListener('pointerdown', () => {
    isTabbing = false;
  });

  return () => {
    const uses = [...down].flatMap((code) => useOf(currentBindings(), code) ?? []);
    return [0, 1].map((set) => uses.reduce((bits, use) => (use.set === set ? bits | KEYS[use.action] : bits), 0));
  };
}
