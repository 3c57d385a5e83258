import { raceUntil, STUCK } from '../../games/speed/table.ts';
import { clickAndConfirm } from '../support/browser.ts';
import { openSpeed } from '../support/speed-table.ts';
import { LONG_NAMES } from '../support/table.ts';
import { PHONE_IN_SERBIAN, type Tour, visitEnd, visitRoom } from './tour.ts';

const setup = { profile: PHONE_IN_SERBIAN, names: LONG_NAMES };

export const speed: Tour = {
  async 'a match'(stop) {
    const table = await openSpeed({ ...setup, deal: STUCK, rounds: 3, alone: true, lingering: true });
    const { page, server } = table;
    await stop('lobby', page);

    table.seatGuest();
    await table.shown();
    await stop('dealt', page);
    await table.start();
    await stop('stuck', page);
    raceUntil(server, ({ stuck, piles }) => !stuck && piles.every(({ size }) => size > 2));
    await table.shown();
    await stop('race', page);
    await visitRoom(stop, page, server);

    table.guestAbandons();
    await page.waitForSelector('.strip');
    await stop('rival away', page, { over: '.news' });
    table.guestReturns();
    await page.waitForSelector('#resume');
    await stop('paused', page, { over: '.news' });

    raceUntil(server, ({ stage }) => stage === 'won');
    await page.waitForSelector('#news-won');
    await stop('round won', page, { over: '.news' });

    table.guestAbandons();
    await clickAndConfirm(page, '[value=walkover]');
    await visitEnd(stop, page, server);
  },
};
