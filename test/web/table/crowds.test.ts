import { describe, expect, it } from 'vitest';
import { CROWD } from '../../../src/match/actor/game-server.ts';
import { fakeTheClock, temporaryFolder } from '../../match/table.ts';
import { playUntil } from '../../support/autoplay.ts';
import { Client, playOffer, settle } from '../../support/client.ts';
import { frameCounts, openSite, passTime, seatFriends } from '../friends.ts';

const SPECTATORS = 60;

fakeTheClock();

describe('a crowd of spectators', () => {
  it('costs a snapshot each, and is counted once a second', async () => {
    const site = await openSite();
    const { tabs, code } = await seatFriends(site);
    const [before] = frameCounts(tabs);
    const crowd = [];
    while (crowd.length < SPECTATORS) crowd.push(await new Client(site.port).open(code));
    await passTime(1000, [...tabs, ...crowd]);
    expect(frameCounts(tabs)[0] - before).toBe(CROWD + 1);
    expect(frameCounts(crowd.slice(CROWD))).toEqual(Array(SPECTATORS - CROWD).fill(2));
    expect(tabs[0].page.textOf('.spectators')).toBe(`${SPECTATORS}`);

    const { card } = await playOffer(tabs);
    await settle(crowd);
    for (const { page } of crowd) expect(page.values('[data-centre] [data-card]', 'data-card')).toEqual([card]);
  });
});

describe('readers of stored games', () => {
  it('wake no match, and so take no room from a new one', async () => {
    const flags = ['--data-dir', temporaryFolder()];
    const before = await openSite(flags);
    const ids = [];
    while (ids.length < 3) {
      const { server } = await seatFriends(before, { options: { 'short-game': 'on' } });
      playUntil(server, ({ stage }) => stage === 'finished');
      ids.push(server.match.playthrough.id);
    }
    await before.close();

    const site = await openSite([...flags, '--max-matches', '1']);
    const client = new Client(site.port);
    const paths = ids.flatMap((id) => [`/r/${id}`, `/r/${id}/sheet.csv`, `/r/${id}/1`]);
    const answers = await Promise.all(paths.map((path) => client.get(path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 200));
    expect(site.registry.size).toBe(0);
    expect((await client.post('/matches', { nickname: 'Ana' })).status).toBe(303);
  });
});
