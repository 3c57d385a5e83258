import { test } from 'vitest';
import { audit } from './support/audits.ts';
import { newProfile, openDrawer, SHAPES } from './support/browser.ts';
import { finished, myTurn, openTable, summary } from './support/table.ts';

test.each(['1366×650', '360×640'] as const)('axe finds nothing serious in any table state at %s', async (shape) => {
  const profile = { ...SHAPES[shape], failingRequests: true };
  const table = await openTable({ profile, rules: ['short-game', 'leader-chooses'], seated: 3 });
  const { page, server } = table;
  table.disconnect(3);
  await page.waitForSelector('#free-3');
  await audit(page, 'lobby');

  table.seat('Vuk');
  await table.skipTo((_, mine) => mine.choices.length > 0);
  await audit(page, 'choosing');

  await table.advance((state) => myTurn(state) && state.deal.turns.length > 12 && state.deal.trick.length > 0);
  server.receive(table.player(2), { type: 'say', remark: { text: 'Zdravo' } });
  await page.waitForSelector('.bubble', { state: 'attached' });
  await audit(page, 'a trick');

  for (const drawer of await page.locator('.tools button:visible').all()) {
    const id = (await drawer.getAttribute('popovertarget')) as string;
    await openDrawer(page, id);
    if (id === 'settings') {
      await page.click('#make-link');
      await page.waitForSelector('#seat-link .qr');
    }
    await audit(page, `the ${id} drawer`, `#${id}`);
    await page.keyboard.press('Escape');
  }

  await table.advance(summary);
  await audit(page, 'summary');

  await table.skipTo(({ deal }, mine) => deal.contract === 'lora' && mine.mustPass);
  table.abandon(4);
  await page.waitForSelector('.strip');
  await audit(page, 'the layout, with a vote');

  await table.advance(finished);
  await audit(page, 'the end');

  table.proxy.stall();
  table.proxy.cut();
  await page.waitForSelector('#room.offline');
  await audit(page, 'reconnecting');
});

test('axe finds nothing serious on any other page', async () => {
  const table = await openTable({ profile: SHAPES['1366×650'], rules: ['short-game'], at: finished });
  const { page, site, server } = table;
  const record = `/r/${server.match.playthrough?.id}`;
  for (const path of ['/', '/rules', record, `${record}/3?step=6`, `${record}/7?step=99`]) {
    await page.goto(site.url + path);
    await audit(page, path);
  }

  const stranger = await newProfile({ failingRequests: true, locale: 'sr' });
  const link = server.issueLink(table.player(1));
  const invite = `/m/${server.code}`;
  for (const path of [invite, `${invite}/watch`, `${invite}/seat/${link.ok && link.value}`, '/m/222222', '/']) {
    await stranger.goto(site.url + path);
    await audit(stranger, path);
  }
  await stranger.click('[formaction="/join"]');
  await stranger.waitForSelector('[role=alert]');
  await stranger.click('[action="/matches"] summary');
  await audit(stranger, 'a refused form');
});
