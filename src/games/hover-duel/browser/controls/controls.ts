import { KEYS } from '../../sim/craft.ts';

const BY_CODE: Readonly<Record<string, number>> = {
  KeyW: KEYS.throttle,
  KeyS: KEYS.brake,
  KeyA: KEYS.left,
  KeyD: KEYS.right,
  Space: KEYS.fire,
};

export interface Controls {
  /** The bits of `KEYS` that are down, for each of the page's seats. */
  read(seatCount: number): number[];
}

/** `changed` is called as soon as a key goes down or up. */
export function openControls(changed: () => void): Controls {
  let down = 0;
  for (const type of ['keydown', 'keyup'] as const)
    document.addEventListener(type, ({ code }) => {
      down = type === 'keydown' ? down | (BY_CODE[code] ?? 0) : down & ~(BY_CODE[code] ?? 0);
      changed();
    });
  return { read: (seatCount) => Array.from({ length: seatCount }, (_, index) => (index ? 0 : down)) };
}
