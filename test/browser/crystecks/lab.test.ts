import { expect, test } from 'vitest';
import { QUESTIONS } from '../../../src/games/crystecks/bot/lab/experiment.ts';
import { DRAFT, holdQuestions, NEW_DRAFT } from '../../games/crystecks/lab/staging.ts';
import { openSite } from '../../web/friends.ts';
import { audit } from '../support/audits.ts';
import { attributesOf, newProfile, type Profile, recordTraffic, SMALL_PHONE } from '../support/browser.ts';

async function atTheLab(profile: Profile) {
  const bots = holdQuestions({ 2: 0.2 });
  const site = await openSite();
  const page = await newProfile(profile);
  await page.request.post(`${site.url}/crystecks/drafts`, { form: NEW_DRAFT });
  await page.request.post(`${site.url}${DRAFT}/fill`, { form: {} });
  await page.goto(`${site.url}${DRAFT}`);
  await page.click('a[href$="/lab"]');
  await page.waitForSelector('[data-lab=new]');
  return { bots, page };
}

test('a test starts, shows its progress by itself, and ends in a chart that leads to the card', async () => {
  const { bots, page } = await atTheLab(SMALL_PHONE);
  await audit(page, 'before a test');
  await page.tap('#lab-start button');
  await page.waitForSelector('[data-lab=running]');
  await page.waitForLoadState();
  const traffic = recordTraffic(page);
  await page.focus('[data-number="3"]');
  await bots.answer(QUESTIONS / 2);
  await page.waitForSelector('progress[value="50"]');
  expect(await attributesOf(page, ':focus', 'data-number')).toEqual(['3']);
  await audit(page, 'half way');

  await bots.answer(QUESTIONS / 2);
  await page.waitForSelector('[data-lab=done]');
  expect(await attributesOf(page, '#lab-flagged a', 'data-verdict')).toEqual(['strong']);
  expect((await attributesOf(page, '#lab-chart a:has(circle)', 'data-number')).length).toBe(30);
  await audit(page, 'finished');
  expect(traffic.loads).toBe(0);
  await page.tap('#lab-flagged a');
  await page.waitForURL(`**${DRAFT}/cards/2`);
});

test('without scripts the page reloads itself until the end', async () => {
  const { bots, page } = await atTheLab({ javaScriptEnabled: false });
  await page.click('#lab-start button');
  await page.waitForSelector('[data-lab=running]');
  await bots.answer(QUESTIONS);
  await page.waitForSelector('#lab-flagged');
  expect(await page.locator('meta[http-equiv=refresh]').count()).toBe(0);
});
