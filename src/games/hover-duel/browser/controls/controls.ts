import type { Craft } from '../../sim/craft.ts';
import { connectedPads, keysOfPad, watchPads } from './gamepads.ts';
import { openKeyPanel } from './key-panel.ts';
import { openKeyboard } from './keyboard.ts';
import { openTouch } from './touch.ts';

export interface Controls {
  /** The bits of `KEYS` that are down for each of the page's own craft. A stick needs to know where they head. */
  read(crafts: readonly (Craft | undefined)[]): number[];
}

/** `changed` is called as soon as anything is pressed or let go. */
export function openControls(changed: () => void): Controls {
  // First, so that a key that is being chosen goes no further.
  openKeyPanel();
  const readKeyboard = openKeyboard(changed);
  const readTouch = openTouch(changed);
  watchPads(changed);
  window.addEventListener('blur', changed);
  document.addEventListener('visibilitychange', changed);

  return {
    read(crafts) {
      const [sets, pads] = [readKeyboard(), document.hidden || !document.hasFocus() ? [] : connectedPads()];
      return crafts.map((craft, player) => {
        const isOwn = (_: unknown, index: number): boolean => index % crafts.length === player;
        const fromPads = pads.filter(isOwn).map((pad) => keysOfPad(pad, craft));
        const sources = [...sets.filter(isOwn), ...fromPads, player === 0 ? readTouch(craft) : 0];
        return sources.reduce((bits, each) => bits | each);
      });
    },
  };
}
