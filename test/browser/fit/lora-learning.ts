import { newProfile } from '../support/browser.ts';
import { awaitedStep, clickToTheEnd, finishedDeal, followSentence, openTimedSite } from '../support/learning.ts';
import { PHONE_IN_SERBIAN, type Tour } from './tour.ts';

/** A long sentence over a trick, a deal's scores, a full hand, and a pass under the layout. */
const STEPS = ['minimum-1', 'minimum-end', 'lora-1', 'lora-7'];

const profile = { ...PHONE_IN_SERBIAN, viewport: { width: 900, height: 560 } };

export const loraLearning: Tour = {
  async 'the lessons'(stop) {
    const [site, page] = [await openTimedSite(), await newProfile(profile)];
    await page.goto(`${site.url}/learn`);
    await stop('page', page);
    await page.click('#take-lessons');
    for (let step = ''; step !== 'lora-end'; await followSentence(page)) {
      step = await awaitedStep(page);
      if (STEPS.includes(step)) await stop(step, page, step.endsWith('-end') ? { over: '.summary' } : {});
    }
    await page.waitForSelector('#real-game');
    await stop('end', page);
  },

  async 'the offers and a second try'(stop) {
    const [site, page] = [await openTimedSite(), await newProfile(profile)];
    const lobby = await (await newProfile()).request.post(`${site.url}/matches`, { form: { nickname: 'Mila' } });
    await page.goto(lobby.url());
    await page.click('.primer summary');
    await stop('primer', page);
    await page.goto(site.url);
    await page.click('.play-now');
    await page.waitForSelector('.my-turn .hand');
    await stop('offer at the table', page);

    const { id } = await finishedDeal(site, page);
    const form = { playthrough: id, deal: 1, step: 24, seat: 1 };
    await page.goto((await page.request.post(`${site.url}/learn/retry`, { form })).url());
    await clickToTheEnd(page);
    await stop('comparison', page);
  },
};
