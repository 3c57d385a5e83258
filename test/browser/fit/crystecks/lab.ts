import { QUESTIONS } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import { DRAFT, holdQuestions, LAB, NEW_DRAFT } from '../../../games/crystecks/lab/staging.ts';
import { openSite } from '../../../web/friends.ts';
import { newProfile } from '../../support/browser.ts';
import { PHONE_IN_SERBIAN, type Tour } from '../tour.ts';

const LONG_NAME = 'Шумадијскаштеточинашумовита';

export const crystecksLab: Tour = {
  async 'a test in the lab'(stop) {
    const bots = holdQuestions({ 1: 0.25, 7: -0.17, 12: 'unplayed' });
    const site = await openSite();
    const page = await newProfile({ ...PHONE_IN_SERBIAN, failingRequests: true });
    const post = (path: string, form = {}) => page.request.post(`${site.url}${path}`, { form });
    await post('/crystecks/drafts', NEW_DRAFT);
    await page.goto(`${site.url}${LAB}`);
    await stop('with no cards', page);
    await post(`${DRAFT}/cards/1/state`, { name: LONG_NAME, cost: '2', power: '6', health: '6' });
    await page.goto(`${site.url}${LAB}?following`);
    await stop('after a restart', page);
    await post(`${DRAFT}/fill`);
    await page.goto(`${site.url}${LAB}`);
    await stop('before', page);

    await page.click('#lab-start button');
    await page.waitForSelector('[data-lab=running]');
    await bots.answer(QUESTIONS / 10);
    await page.waitForSelector('progress[value="10"]');
    await stop('running', page);
    await bots.fail();
    await page.waitForSelector('[data-lab=failed]');
    await stop('broken off', page);
    await page.click('#lab-start button');
    await page.waitForSelector('[data-lab=running]');
    await bots.answer(QUESTIONS - QUESTIONS / 10);
    await page.waitForSelector('[data-lab=done]');
    await stop('finished', page);
    await post(`${DRAFT}/cards/1/state`, { cost: '6' });
    await page.reload();
    await stop('changed since', page);
  },
};
