import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { TestSite } from '../../support/site.ts';
import { newProfile, type Profile } from './browser.ts';

export async function foundCircle(site: TestSite, name: string, nickname: string, profile?: Profile): Promise<Page> {
  const page = await newProfile(profile);
  await page.goto(site.url);
  await page.click('footer [href="/circles"]');
  await page.fill('[name=name]', name);
  await page.fill('[name=nickname]', nickname);
  await page.dblclick('#found button');
  await page.waitForSelector('#next-game');
  return page;
}

export async function joinCircle(link: string, nickname: string, profile?: Profile): Promise<Page> {
  const page = await newProfile(profile);
  await page.goto(link);
  await page.fill('[name=nickname]', nickname);
  await page.click('#join button');
  await page.waitForSelector('[data-role=member]');
  return page;
}

/** A page asks for news at once when its network returns, which spares the test its pause. */
export async function untilShown(page: Page, selector: string): Promise<void> {
  await expect
    .poll(
      async () => {
        await page.evaluate(() => window.dispatchEvent(new Event('online'))).catch(() => undefined);
        return page
          .locator(selector)
          .count()
          .catch(() => 0);
      },
      { timeout: 20_000, message: selector },
    )
    .toBeGreaterThan(0);
}
