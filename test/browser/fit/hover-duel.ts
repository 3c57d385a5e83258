import { DRAIN_FROM } from '../../../src/games/hover-duel/sim/perks.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { Probe } from '../../games/hover-duel/web/probe.ts';
import { abandon } from '../../support/away.ts';
import { againstBot, openArenaSite, reaches, sit, startDuel } from '../support/arena.ts';
import { clickAndConfirm } from '../support/browser.ts';
import { LONG_NAMES } from '../support/table.ts';
import { chatter, PHONE_IN_SERBIAN, type Tour, visitEnd, visitRoom } from './tour.ts';

const [nickname, rival] = LONG_NAMES as [string, string];

export const hoverDuel: Tour = {
  async 'two phones'(stop) {
    const probe = new Probe();
    const site = await openArenaSite(0, probe.parts, ['--no-rate-limit']);
    const [page, server] = await sit(site, '/matches', { nickname, rounds: '5' }, PHONE_IN_SERBIAN);
    await stop('lobby', page);

    const guest = { player: hashOf(rival), update: () => undefined };
    const start = async (): Promise<void> => {
      const prompt = server.sceneFor(guest.player).prompt ?? '';
      server.receive(guest.player, { type: 'move', move: { event: 'ready' }, prompt });
      await startDuel(page);
    };
    server.sit(guest.player, rival);
    server.watch(guest);
    await page.waitForSelector('.call-duel #ready');
    await stop('ready', page);
    for (const health of [[120, 0] as const, [0, 0] as const, [0, 40] as const]) {
      await start();
      probe.setHealth(health[0], health[1]);
      await reaches(page, 'dealt');
    }
    await visitRoom(stop, page, server);

    await start();
    probe.setHealth(120, 40);
    await page.waitForSelector('[data-health="120,40"]', { state: 'attached' });
    await stop('duel', page, { over: '.count' });
    server.receive(guest.player, { type: 'motion', motion: 'pause' });
    await page.waitForSelector('#agree-pause');
    await stop('asked for a pause', page, { over: '.count, .bubble', arrange: () => chatter(page, server) });
    await page.click('#object-pause');
    await page.locator('[data-bulletin]').evaluate((bulletin) => bulletin.remove());
    await page.locator('.bubble').evaluateAll((all) => all.map((bubble) => bubble.remove()));
    server.unwatch(guest);
    await page.waitForSelector('.call-away');
    await stop('rival away', page);
    server.watch(guest);
    await page.waitForSelector('.call-paused');
    await stop('paused', page);
    abandon(server, guest);
    await page.waitForSelector('.call [value=walkover]');
    await stop('rival gone', page);
    await clickAndConfirm(page, '[value=walkover]');
    await visitEnd(stop, page, server);
  },

  async 'one keyboard'(stop) {
    const probe = new Probe({ lingers: ['won'] });
    const [page] = await sit(await openArenaSite(0, probe.parts), '/matches', { manner: 'one-device' });
    await stop('lobby for one keyboard', page);
    await page.click('#add-player button');
    await page.waitForSelector('#ready');
    await stop('ready at one keyboard', page);
    await startDuel(page);
    await page.keyboard.press('KeyP');
    await page.waitForSelector('#go-on');
    await stop('paused at one keyboard', page);
    await page.click('#go-on');
    await reaches(page, 'racing');
    probe.setHealth(0, 80);
    await reaches(page, 'won');
    await stop('duel won', page);
  },

  async 'against a bot'(stop) {
    const probe = new Probe();
    const site = await openArenaSite(0, probe.parts);
    const [page] = await againstBot(site, {}, { hasTouch: true });
    await stop('ready for a bot', page);
    await startDuel(page);
    const skipTo = (tick: number, shown: string) => async (): Promise<void> => {
      probe.change(({ crafts: [a, b], ...world }) => ({
        ...world,
        tick,
        crafts: [a, b].map((craft) => ({ ...craft, health: 200, ammo: 0 })) as [typeof a, typeof b],
      }));
      await page.waitForSelector(shown);
    };
    await stop('time running out', page, { over: '.count', arrange: skipTo(DRAIN_FROM - 1500, '.time-left') });
    await stop('drain', page, { over: '.count', arrange: skipTo(DRAIN_FROM, '.drain:not(:empty)') });
    await page.goto(`${site.url}/games/hover-duel`);
    await stop('door', page);
    await page.goto(site.url);
    await stop('home', page);
  },
};
