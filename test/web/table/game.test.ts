import { describe, expect, it } from 'vitest';
import { CONTRACTS } from '../../../src/games/lora/rules/contracts.ts';
import { DECK } from '../../../src/games/lora/rules/deck.ts';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';
import type { Playthrough } from '../../../src/match/model/match.ts';
import { fakeTheClock, NAMES } from '../../match/table.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { act, Client, playOffer, settle, type Tab } from '../../support/client.ts';
import { parseMarkup } from '../../support/markup.ts';
import { closeTab, frameCounts, openSite, passTime, seatFriends } from '../friends.ts';

const QUICK = ['--pace', '0', '--no-rate-limit'];

fakeTheClock();

function regionsIn(frame = ''): (string | undefined)[] {
  return parseMarkup(frame).elements.map(({ attributes }) => attributes.id);
}

function centreOf({ page }: Tab): string[] {
  return page
    .all('[data-centre] [data-card]')
    .map(({ attributes }) => `${attributes['data-by']}:${attributes['data-card']}`);
}

describe('a whole game over four sockets', () => {
  it('takes 28 deals, with one frame a move and page hooks that follow it', async () => {
    const { tabs, server } = await seatFriends(await openSite(QUICK));
    const deals = new Set<string>();
    for (let moves = 0; server.match.playthrough?.outcomes === undefined; moves++) {
      const { number, turn, totals, deal } = tableOf(server);
      const seat = (moves % 4) + 1;
      const { page, prompt } = tabs[seat - 1] as Tab;
      expect(['phase', 'me', 'deal', 'dealer', 'contract', 'turn', 'totals'].map((name) => page.hook(name))).toEqual(
        ['playing', seat, number, deal.dealer, deal.contract, turn, totals].map(String),
      );
      expect(prompt !== undefined).toBe(seat === turn);
      deals.add(`${page.hook('dealer')} ${page.hook('contract')}`);

      const counts = frameCounts(tabs);
      await act(tabs[(turn as number) - 1] as Tab, tabs[(turn as number) - 1]?.offer ?? {}, tabs);
      expect(frameCounts(tabs)).toEqual(counts.map((count) => count + 1));
    }

    expect([...deals]).toEqual([1, 2, 3, 4].flatMap((dealer) => CONTRACTS.map((each) => `${dealer} ${each}`)));
    const { totals } = tableOf(server);
    for (const { page, notice, hand } of tabs) {
      expect(['phase', 'turn', 'totals'].map((name) => page.hook(name))).toEqual(['finished', '', totals.join()]);
      expect(page.textOf('#standings [role=status]')).toContain(NAMES[totals.indexOf(Math.min(...totals))]);
      expect({ notice, hand }).toEqual({ notice: undefined, hand: [] });
    }
  });

  it('never sends P2 or a spectator a card that another seat still holds, reconnects included', async () => {
    const site = await openSite(QUICK);
    const { tabs, clients, server, code } = await seatFriends(site, { options: { 'short-game': 'on' } });
    const stranger = new Client(site.port);
    const spectator = await stranger.open(code);
    const cardsIn = (html: string): string[] =>
      DECK.filter((card) => new RegExp(`(?<![A-Z\\d])${card}["._]`).test(html));
    for (let moves = 0; server.match.playthrough?.outcomes === undefined; moves++) {
      const { deal, lastTrick } = (server.match.playthrough as Playthrough).state as LoraState;
      // The last trick of the deal before is public, whoever was dealt those cards next.
      const isSecret = (card: string): boolean => !lastTrick?.plays.some((play) => play.card === card);
      const seen = [tabs[1], spectator].map(({ frames }) => frames.at(-1) ?? '');
      if (moves % 25 === 0) {
        await closeTab(site, tabs[1]);
        tabs[1] = await clients[1].open(code);
        seen[0] += tabs[1].frames.join('') + (await clients[1].get(`/m/${code}`)).body;
        seen[1] += (await stranger.get(`/m/${code}/watch`)).body;
        expect(cardsIn(seen[0] ?? '')).toEqual(expect.arrayContaining([...deal.hands[1]]));
      }
      const [toP2 = [], toSpectator = []] = seen.map((html) =>
        cardsIn(html.replace(/\/r\/[\w-]+/g, '')).filter(isSecret),
      );
      expect(
        deal.hands
          .toSpliced(1, 1)
          .flat()
          .filter((card) => toP2.includes(card)),
      ).toEqual([]);
      expect(deal.hands.flat().filter((card) => toSpectator.includes(card))).toEqual([]);
      await playOffer([...tabs, spectator]);
    }
  });
});

describe('frames', () => {
  it('begin with a snapshot of every region, the same as the page and as the sum of earlier frames', async () => {
    const { tabs, clients, code } = await seatFriends(await openSite(QUICK));
    for (let move = 0; move < 38; move++) await playOffer(tabs);
    const { page } = await clients[2].get(`/m/${code}`);
    const second = await clients[2].open(code);
    await second.settle();

    expect(second.frames).toHaveLength(1);
    expect(second.page).toEqual(tabs[2].page);
    expect(new Set(page.all('[hx-swap-oob]'))).toEqual(new Set(parseMarkup(second.frames[0] ?? '').elements));
  });

  it('then hold only the regions that changed', async () => {
    const { tabs } = await seatFriends(await openSite());
    await playOffer(tabs);
    const [bystander, mover, next] = tabs.map(({ frames }) => regionsIn(frames.at(-1)));
    expect(bystander).toEqual(['place-2', 'middle']);
    expect(mover).toEqual(['place-2', 'middle', 'hand']);
    expect(next).toEqual(['place-2', 'middle', 'hand']);
  });

  it('are read as htmx sends them, and cannot name a seat', async () => {
    const { tabs } = await seatFriends(await openSite());
    const frame = { ...tabs[1].offer, headers: { 'HX-Request': 'true' }, seat: '2', player: 'Boris' };
    await act(tabs[0], frame, tabs);
    expect(tabs[1].hand).toHaveLength(8);
    await act(tabs[1], { ...frame, seat: '3' }, tabs);
    expect(tabs[1].hand).toHaveLength(7);
  });

  it('let the leader choose, with no contract shown until then', async () => {
    const { tabs } = await seatFriends(await openSite(), { options: { 'leader-chooses': 'on' } });
    expect(tabs[0].page.hook('contract')).toBe('');
    expect(tabs[1].legal).toEqual([]);
    await act(tabs[1], { event: 'choose_contract', contract: 'queens', prompt: tabs[1].prompt }, tabs);
    expect(tabs[0].page.hook('contract')).toBe('queens');
    expect(tabs[1].legal).toHaveLength(8);
  });

  it('switch assists on for one seat, and a pass is then made for it', async () => {
    const { tabs, server } = await seatFriends(await openSite());
    const passer = () =>
      server.match.seats.findIndex(
        (seat) => (server.sceneFor(seat?.player).view as { hand: { mustPass: boolean } }).hand.mustPass,
      );
    playUntil(server, () => passer() >= 0);
    const tab = tabs[passer()] as Tab;
    await act(tab, { event: 'assist', 'auto-pass': 'on' }, tabs);
    expect(tabs.filter(({ page }) => page.has('input[name=auto-pass][checked]'))).toEqual([tab]);
    expect(tabs.filter(({ page }) => page.has('button[value=pass]'))).toEqual([tab]);
    await passTime(1000, tabs);
    expect(tab.page.has('button[value=pass]')).toBe(false);
  });
});

describe('a finished trick', () => {
  it.each([
    ['trick 1', 4],
    ['trick 8', 32],
  ])('%s stays in the middle until the next lead, even at pace 0, and can be called back', async (_, moves) => {
    const { tabs } = await seatFriends(await openSite(QUICK));
    const plays: string[] = [];
    for (let move = 0; move < moves; move++) plays.push(`${tabs[0].page.hook('turn')}:${(await playOffer(tabs)).card}`);
    for (const tab of tabs) expect(centreOf(tab)).toEqual(plays.slice(-4));
    expect(tabs[0].page.values('#last-trick [data-card]', 'data-card')).toEqual(
      plays.slice(-4).map((play) => play.slice(2)),
    );

    const lead = `${tabs[0].page.hook('turn')}:${(await playOffer(tabs)).card}`;
    for (const tab of tabs) expect(centreOf(tab)).toEqual([lead]);
  });

  it('loses one card to a double click by the player who took it', async () => {
    const { tabs, server } = await seatFriends(await openSite(QUICK));
    const before = () => tableOf(server).deal.trick.length === 3;
    for (;;) {
      playUntil(server, before);
      await settle(tabs);
      const tab = tabs[(tableOf(server).turn as number) - 1] as Tab;
      const { offer, hand } = tab;
      await act(tab, offer ?? {});
      if (!tab.prompt || hand.length === 1) continue;
      await act(tab, { ...offer, card: tab.legal[0] });
      expect(tab.hand).toHaveLength(hand.length - 1);
      expect(tab.notice).toContain('nothing was played');
      return;
    }
  });
});

describe('between deals', () => {
  it('nobody has the turn, the totals are in, and four ready frames bring the next deal', async () => {
    const { tabs, server } = await seatFriends(await openSite());
    playUntil(server, ({ stage }) => stage === 'summary');
    await settle(tabs);
    expect(tabs[0].page.hook('turn')).toBe('');
    expect(
      tabs[0].page
        .hook('totals')
        ?.split(',')
        .reduce((sum, total) => sum + Number(total), 0),
    ).toBe(8);
    expect(centreOf(tabs[0])).toHaveLength(4);

    const counts = frameCounts(tabs);
    for (const tab of tabs) {
      expect(tab.page.hook('deal')).toBe('1');
      await act(tab, { event: 'ready', prompt: tab.prompt }, tabs);
    }
    expect(tabs.map(({ page }) => page.hook('deal'))).toEqual(['2', '2', '2', '2']);
    expect(frameCounts(tabs)).toEqual(counts.map((count) => count + 4));
  });

  it('the last deal keeps its summary for a while before the standings', async () => {
    const { tabs, server } = await seatFriends(await openSite(), { options: { 'short-game': 'on' } });
    playUntil(server, ({ stage, number }) => stage === 'summary' && number === 7);
    await passTime(1000, tabs);
    expect(tabs[0].page.hook('phase')).toBe('playing');
    await passTime(8000, tabs);
    expect(tabs[0].page.hook('phase')).toBe('finished');
  });
});
