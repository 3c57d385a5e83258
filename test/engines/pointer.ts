import { vi } from 'vitest';
import type { Driver, Point } from './driver.ts';

const MOST_PRESSES = 8;
/** Longer than the page ignores a second press on one spot, or a repeat would be ignored too. */
const ANSWER_MS = 600;
const APPEAR_MS = 15_000;

/** Runs in the page. The middle of a card in a fan may lie under its neighbour. */
function uncoveredPoint(selector: string): Point | null {
  const element = document.querySelector(selector);
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const points = [0.5, 0.3, 0.15].flatMap((across) =>
    [0.5, 0.25].map((down) => ({ x: Math.round(left + width * across), y: Math.round(top + height * down) })),
  );
  return points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y))) ?? null;
}

function pointOn(driver: Driver, selector: string): Promise<Point> {
  const find = async (): Promise<Point> => {
    const point = await driver.run(uncoveredPoint, selector);
    if (!point) throw new Error(`${selector} is missing, covered or out of view`);
    return point;
  };
  return vi.waitFor(find, { timeout: APPEAR_MS, interval: 20 });
}

/**
 * Clicks a control with the mouse, or drags it onto another, until that has had its effect.
 * The page ignores a press that looks like a slip, and a control may move between the aim and the press.
 */
export async function pressUntil(
  driver: Driver,
  selector: string,
  taken: () => boolean | Promise<boolean>,
  onto?: string,
): Promise<void> {
  if (await taken()) throw new Error(`Pressing ${selector} would prove nothing: its effect is already there`);
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const from = await pointOn(driver, selector).catch(async (error) => {
      // A late answer to the last press takes the control away.
      if (!(await taken())) throw error;
    });
    if (!from || (await taken())) return;
    await driver.stroke(from, onto ? await pointOn(driver, onto) : from);
    if (await vi.waitUntil(taken, { timeout: ANSWER_MS, interval: 10 }).catch(() => false)) return;
  }
  throw new Error(`${MOST_PRESSES} presses on ${selector} had no effect`);
}
