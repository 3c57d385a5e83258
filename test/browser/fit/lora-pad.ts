import { clickAndConfirm, newProfile, openDrawer } from '../support/browser.ts';
import { openPad, pressCounts, pressTaker } from '../support/pad.ts';
import { LONG_NAMES } from '../support/table.ts';
import { PHONE_IN_SERBIAN, type Tour } from './tour.ts';

const profile = { ...PHONE_IN_SERBIAN, failingRequests: true };

export const loraPad: Tour = {
  async 'a standard pad'(stop) {
    const { page, site, server, state, write } = await openPad({ profile: { hasTouch: true, failingRequests: true } });
    await stop('blank', page);
    await page.click('#enter');
    await pressCounts(page, 3, 0, 4);
    await stop('tricks', page);
    while (state().entries.length < 4) await write();
    await page.click('#enter');
    await pressTaker(page, 'card', 2);
    await stop('jack', page);
    while (state().entries.length < 10) await write();
    await write({ event: 'move', do: 'correct', deal: 8, contract: 'minimum', counts: [3, 2, 2, 1] });
    await stop('corrected', page);
    const follower = await newProfile();
    await follower.goto(page.url());
    await stop('following', follower);
    await follower.close();
    while (server.room.phase === 'playing') await write();
    await stop('end', page);
    for (const [name, path] of [
      ['results', `/r/${server.room.playthroughId}`],
      ['rules', '/rules/lora-pad'],
      ['home', '/'],
      ['start', '/pad'],
    ]) {
      await page.goto(site.url + path);
      await stop(name as string, page);
    }
    await page.fill('[name=name-3]', '');
    await page.keyboard.press('Enter');
    await page.waitForSelector('.alert');
    await page.click('.house-rules > summary');
    await stop('start refused', page);
  },

  async 'a pad with family rules and long names'(stop) {
    const ticks = ['leader-chooses', 'passing-costs', 'sixth-trick', 'double-king'].map((rule) => [rule, 'on']);
    const rules = { ...Object.fromEntries(ticks), preset: 'all-eight', dealers: '1' };
    const { page, proxy, state, write } = await openPad({ profile, names: LONG_NAMES, rules });
    await stop('choosing', page);
    for (const id of ['follow', 'help', 'settings']) {
      await openDrawer(page, id);
      await stop(`panel ${id}`, page);
      await page.keyboard.press('Escape');
    }
    await page.click('#enter');
    await stop('contracts', page);
    await page.click('[name=contract][value=king-and-last]');
    await pressTaker(page, 'card', 2);
    await pressTaker(page, 'trick', 2);
    await stop('king', page);
    await page.click('#rechoose');
    await page.click('[name=contract][value=lora]');
    await pressCounts(page, 8, 0, 8, 8);
    await page.click('#save');
    await page.waitForSelector('#entry-note:not(:empty)');
    await stop('layout refused', page);

    await pressCounts(page, 1);
    proxy.stall();
    proxy.cut();
    await page.waitForSelector('#room.offline');
    await page.click('#save');
    await stop('offline', page);
    proxy.resume();
    await page.click('#correct-1');
    await stop('correcting', page);
    await page.click('#back');

    while (state().entries.length < state().sheet.length) await write();
    await stop('full', page);
    await clickAndConfirm(page, '#finish');
    await page.click('#to-lobby');
    await page.waitForSelector('.lobby');
    await stop('lobby', page);
  },
};
