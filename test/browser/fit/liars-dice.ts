import { openDiceTable, SIX_NAMES } from '../support/liars-dice-table.ts';
import { PHONE_IN_SERBIAN, type Tour, visitEnd, visitRoom } from './tour.ts';

const profile = PHONE_IN_SERBIAN;
const guests = SIX_NAMES.slice(1);

export const liarsDice: Tour = {
  async 'six together'(stop) {
    const table = await openDiceTable({ profile, guests: guests.slice(0, -1) });
    const { page, server } = table;
    await stop('lobby', page);

    table.seat(guests.at(-1) as string);
    await table.start();
    await stop('opening', page);
    table.goOn();
    table.bidUpTo(12);
    await page.waitForSelector('#challenge');
    await stop('my turn', page);
    await visitRoom(stop, page, server);

    table.move(1, { event: 'bid', count: 20, face: 6 });
    table.abandon(guests[0] as string);
    await page.waitForSelector('#ballot-2');
    await stop('one away', page);
    table.welcomeBack(guests[0] as string);
    table.move(2, { event: 'challenge' });
    await page.waitForSelector('[data-loser]');
    await stop('reveal', page);

    for (const seat of [2, 3, 4]) table.move(seat, { event: 'call_it_a_day' });
    await page.click('#call-it[popovertarget]');
    await stop('last orders', page);
    await page.click('#sure-yes');
    await visitEnd(stop, page, server);
  },

  async 'two at leisure'(stop) {
    const table = await openDiceTable({ profile, guests: guests.slice(0, 1), form: { manner: 'leisure' } });
    await table.start();
    table.bidUpTo(2);
    table.move(1, { event: 'challenge' });
    table.bidUpTo(0);
    await table.page.waitForSelector('.news [data-loser]');
    await stop('news for two', table.page, { over: '.news' });
    await table.page.click('#seen');
    await stop('my turn of two', table.page);
  },

  async 'two on one device'(stop) {
    const table = await openDiceTable({ profile, form: { manner: 'one-device' } });
    const { page } = table;
    await page.fill('#add-player [name=nickname]', guests[0] as string);
    await page.click('#add-player button');
    await page.waitForSelector('[data-seat="2"]');
    await stop('lobby of one device', page);

    await table.start();
    await page.click('#ready');
    await page.waitForSelector('#cover');
    await stop('cover', page, { over: '.cover' });
    await page.click('#lift');
    await page.waitForSelector('#bid');
    await stop('lifted', page);
    await page.click('#cover-dice');
    await stop('covered again', page, { over: '.cover' });
  },

  async 'six at leisure'(stop) {
    const table = await openDiceTable({ profile, guests, form: { manner: 'leisure' } });
    const { page } = table;
    await table.start();
    table.bidUpTo(6);
    table.move(1, { event: 'challenge' });
    table.bidUpTo(0);
    await page.waitForSelector('.news [data-loser]');
    await stop('news', page, { over: '.news' });
  },
};
