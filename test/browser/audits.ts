import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const CONTROLS = '.bar :is(a, button), .felt :is(a, button, input)';
const READABLE = '[data-centre] :is([data-card], b), [data-seat], .contract, .summary, .podium';

/** Whatever scrolls the page, lies outside the window, or cannot be pressed at its centre. */
export function misfits(page: Page, controls = CONTROLS): Promise<string[]> {
  return page.evaluate(
    async ([controls, readable, { width, height }]) => {
      await document.fonts.ready;
      const { scrollWidth, scrollHeight } = document.documentElement;
      const found = scrollWidth > width || scrollHeight > height ? [`the page is ${scrollWidth}×${scrollHeight}`] : [];
      const nameOf = (element: Element | null) => element?.outerHTML.slice(0, 70);
      for (const element of document.querySelectorAll(`${controls}, ${readable}`)) {
        if (!element.checkVisibility()) continue;
        const box = element.getBoundingClientRect();
        if (box.left < -1 || box.top < -1 || box.right > width + 1 || box.bottom > height + 1) {
          found.push(`${nameOf(element)} is outside the window`);
        }
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (element.matches(controls) && !element.contains(hit))
          found.push(`${nameOf(element)} is under ${nameOf(hit)}`);
      }
      return found;
    },
    [controls, READABLE, page.viewportSize() as { width: number; height: number }] as const,
  );
}

export async function audit(page: Page, state: string, within = 'html'): Promise<void> {
  // The legacy mode skips a second page that axe needs only for frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.include(within).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  expect.soft(serious, state).toEqual([]);
}
