import { describe, expect, it } from 'vitest';
import { loraListing } from '../../../src/games/lora/index.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';
import type { LoraView } from '../../../src/games/lora/rules/view.ts';
import { fakeTheClock } from '../../match/table.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { act, Client, type Frame, playOffer, settle, type Tab } from '../../support/client.ts';
import { type Friends, frameCounts, openSite, seatFriends } from '../friends.ts';

fakeTheClock();

async function expectRefusal({ tabs, server }: Friends, tab: Tab, frame: Frame | string | Buffer, message: RegExp) {
  const { match } = server;
  const everyone = [...new Set([...tabs, tab])];
  await settle(everyone);
  const counts = frameCounts(everyone);
  await act(tab, frame, everyone);
  const label = JSON.stringify(frame).slice(0, 80);
  expect(frameCounts(everyone), label).toEqual(counts.map((count, index) => count + Number(everyone[index] === tab)));
  expect(tab.frames.at(-1), label).toMatch(/^<div id="notice"/);
  expect(tab.notice, label).toMatch(message);
  expect(server.match).toBe(match);
}

async function turnWhere(friends: Friends, wanted: (view: LoraView) => boolean): Promise<Tab> {
  const { server, tabs } = friends;
  playUntil(server, ({ turn = 1 }) => wanted(server.sceneFor(server.match.seats[turn - 1]?.player).view as LoraView));
  await settle(tabs);
  return tabs[(tableOf(server).turn ?? 1) - 1] as Tab;
}

describe('a message to the sender alone, and no change, follows', () => {
  it('a frame that makes no sense', async () => {
    const friends = await seatFriends(await openSite());
    const [, tab] = friends.tabs;
    const { prompt } = tab;
    for (const frame of [
      ...['', 'pong', '{"event":', 'null', '7', '[]', '{}', '{"__proto__":{"event":"rematch"}}'],
      `${'['.repeat(4000)}${']'.repeat(4000)}`,
      Buffer.from([0xff, 0x00, 0xfe]),
      { event: 'toString', prompt },
      { event: 'play_card', prompt },
      { event: 'play_card', card: '2H', prompt },
      { event: 'play_card', card: [tab.hand[0]], prompt },
      { event: 'choose_contract', contract: 'constructor', prompt },
      { event: 'vote', seat: '5', choice: 'end' },
      { event: 'vote', seat: '1', choice: 'evict' },
      { event: 'free_seat', seat: 1.5 },
      { event: 'chat', text: { length: 1 } },
      { event: 'react', reaction: '<b>' },
    ]) {
      await expectRefusal(friends, tab, frame, /could not understand/);
    }
    await playOffer(friends.tabs);
    expect(tab.hand).toHaveLength(7);
  });

  it('a move that the rules forbid in a trick', async () => {
    const friends = await seatFriends(await openSite());
    const tab = await turnWhere(friends, ({ hand }) => hand.legal.length < hand.cards.length);
    const other = friends.tabs.find((each) => each !== tab) as Tab;
    const { prompt, offer, hand, legal } = tab;
    const unlit = hand.find((card) => !legal.includes(card));
    await expectRefusal(friends, other, { event: 'play_card', card: other.hand[0], prompt }, /not your turn/);
    await expectRefusal(friends, tab, { ...offer, card: other.hand[0] }, /not in your hand/);
    await expectRefusal(friends, tab, { ...offer, card: unlit }, /follow suit/);
    await expectRefusal(friends, tab, { event: 'pass', prompt }, /no passing/);
    await expectRefusal(friends, tab, { event: 'ready', prompt }, /still being played/);
    await expectRefusal(friends, tab, { event: 'choose_contract', contract: 'lora', prompt }, /already set/);
    await expectRefusal(friends, tab, { ...offer, prompt: undefined }, /nothing was played/);
    await expectRefusal(friends, tab, { ...offer, prompt: `${prompt}0` }, /nothing was played/);
  });

  it('a move that the rules forbid in the layout, or between deals', async () => {
    const friends = await seatFriends(await openSite());
    const tab = await turnWhere(
      friends,
      ({ table, hand }) => table.number === 7 && hand.legal.length > 0 && hand.legal.length < hand.cards.length,
    );
    const { offer, hand, legal, prompt } = tab;
    await expectRefusal(friends, tab, { event: 'pass', prompt }, /cannot pass/);
    await expectRefusal(friends, tab, { ...offer, card: hand.find((card) => !legal.includes(card)) }, /does not fit/);

    await turnWhere(friends, ({ table }) => table.stage === 'summary');
    const ready = { event: 'ready', prompt: tab.prompt };
    await expectRefusal(friends, tab, { ...offer, prompt: tab.prompt }, /deal is over/);
    await act(tab, ready);
    await expectRefusal(friends, tab, ready, /You are ready/);
  });

  it('a request at the wrong time', async () => {
    const site = await openSite();
    const lobby = await seatFriends(site, { names: ['Ana', 'Boris'] });
    await expectRefusal(lobby, lobby.tabs[0], { event: 'pass' }, /not started/);
    await expectRefusal(lobby, lobby.tabs[0], { event: 'free_seat', seat: '2' }, /is here/);
    const friends = await seatFriends(site);
    const [tab] = friends.tabs;
    await expectRefusal(friends, tab, { event: 'rematch' }, /not over/);
    await expectRefusal(friends, tab, { event: 'vote', seat: '2', choice: 'end' }, /no such vote/);
    await expectRefusal(friends, tab, { event: 'chat', text: ' ' }, /Type a message/);
    await expectRefusal(friends, tab, { event: 'chat', text: 'x'.repeat(8000) }, /too long/);
  });

  it('anything from a spectator', async () => {
    const site = await openSite();
    const friends = await seatFriends(site);
    const spectator = await new Client(site.port).open(friends.code);
    for (const frame of [friends.tabs[1].offer ?? {}, { event: 'chat', text: 'hi' }, { event: 'assist' }]) {
      await expectRefusal(friends, spectator, frame, /no seat/);
    }
  });
});

describe('a bug', () => {
  async function buggy(part: 'play' | 'view') {
    const bug = { armed: false };
    const trip = (state: LoraState): LoraState => {
      if (bug.armed && state.rules['short-game']) throw new Error('bug');
      return state;
    };
    const game: typeof lora = {
      ...lora,
      play: (state, ...rest) => lora.play(part === 'play' ? trip(state) : state, ...rest),
      view: (state, viewer) => lora.view(part === 'view' && viewer === 1 ? trip(state) : state, viewer),
    };
    const site = await openSite([], { catalog: [{ ...loraListing, game }] });
    const broken = await seatFriends(site, { options: { 'short-game': 'on' } });
    const sound = await seatFriends(site);
    bug.armed = true;
    return { site, bug, broken, sound };
  }

  it('in one match is logged and leaves it as it was, while another plays on', async () => {
    const { site, bug, broken, sound } = await buggy('play');
    await expectRefusal(broken, broken.tabs[1], broken.tabs[1].offer ?? {}, /Something went wrong/);
    expect(site.logs.filter((line) => line.includes('"bug"'))).toHaveLength(1);
    await playOffer(sound.tabs);
    bug.armed = false;
    await playOffer(broken.tabs);
    expect([sound, broken].map(({ tabs }) => tabs[1].hand.length)).toEqual([7, 7]);
  });

  it('in rendering closes only the sockets it touches, and tells them', async () => {
    const { broken } = await buggy('view');
    const { tabs, clients, code } = broken;
    await playOffer(tabs);
    expect(await tabs[0].closed).toBe(4000);
    expect(tabs[0].notice).toContain('Something went wrong');
    await playOffer([tabs[1], tabs[2]]);
    expect(tabs[1].page.all('[data-centre] [data-card]')).toHaveLength(2);
    expect(await clients[0].get(`/m/${code}`)).toMatchObject({
      status: 500,
      alert: expect.stringContaining('went wrong'),
    });
    expect((await clients[0].open(code)).notice).toContain('Something went wrong');
  });
});

describe('a frame that breaks the protocol', () => {
  it('closes that socket alone', async () => {
    const { tabs } = await seatFriends(await openSite());
    tabs[0].socket.send(Buffer.from([0xff]), { binary: false });
    expect(await tabs[0].closed).toBe(1007);
    await playOffer(tabs);
    expect(tabs[2].page.hook('turn')).toBe('3');
  });
});
