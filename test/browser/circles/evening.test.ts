import { expect, test } from 'vitest';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { offeredMoves } from '../../support/autoplay.ts';
import { attributesOf, SMALL_PHONE, textOf } from '../support/browser.ts';
import { foundCircle, joinCircle, untilShown } from '../support/circle.ts';
import { openSite, serverOf } from '../support/table.ts';

/** Makes the people's moves on the actor, and leaves the bots theirs. */
function playOut(server: GameServer): Promise<void> {
  return new Promise((resolve) => {
    const move = (): void => {
      if (server.room.phase === 'finished') resolve();
      for (const occupant of server.match.seats) {
        const { view, prompt } = server.sceneFor(occupant?.player);
        if (prompt) server.receive(occupant?.player, { type: 'move', move: offeredMoves(view)[0], prompt });
      }
    };
    server.watch({ player: undefined, update: () => void setImmediate(move) });
  });
}

test('an evening of ten', async () => {
  const site = await openSite();
  const organiser = await foundCircle(site, 'Klub', 'Sudija');
  const link = organiser.url();
  await organiser.request.post(`${link}/settings`, { form: { name: 'Klub', contracts: 'queens', dealers: '1' } });
  await organiser.click('[href$="/evening"]');
  await organiser.uncheck('[name=playing]');
  await organiser.click('#begin button');
  const players = [];
  while (players.length < 10) players.push(await joinCircle(link, `P${players.length + 1}`, SMALL_PHONE));

  await players[0].click('#own-presence [name=out]');
  await untilShown(organiser, '#draw :text("9 players")');
  await organiser.click('#roll :text-is("P1")');
  await organiser.waitForSelector('#draw :text("10 players")');

  const totals = new Map<string, number>();
  const tables: string[][] = [];
  for (const round of [1, 2]) {
    await organiser.dblclick('#draw button');
    await organiser.waitForSelector(`[data-round="${round}"]`);
    const codes = await attributesOf(organiser, '.board [data-table]', 'data-table');
    expect(codes).toHaveLength(3);
    const servers = codes.map((code) => serverOf(site, `${code}`));
    for (const [index, page] of players.entries()) {
      await untilShown(page, '[data-phase=playing]');
      expect(serverOf(site, page.url()).room.names[Number(await page.getAttribute('[data-me]', 'data-me')) - 1]).toBe(
        `P${index + 1}`,
      );
    }
    await Promise.all(servers.map(playOut));
    for (const { room } of servers) {
      const people = room.names.filter((name) => /^P\d/.test(name));
      tables.push(people);
      for (const name of people)
        totals.set(name, (totals.get(name) ?? 0) + (room.outcomes?.[room.names.indexOf(name)]?.score as number));
    }
    await untilShown(organiser, '.board:not(:has([data-playing=true]))');
  }

  const pairs = tables.flatMap((names) =>
    names.flatMap((one) => names.flatMap((other) => (one < other ? `${one} ${other}` : []))),
  );
  // Four who shared a table cannot all be parted among three.
  expect(pairs.length - new Set(pairs).size).toBe(1);
  for (const [name, total] of totals)
    expect(await textOf(organiser, `[data-evening-total]:has(th:text-is("${name}")) td:last-child`)).toBe(`${total}`);
  expect(await organiser.getAttribute('[data-member=Sudija]', 'data-games')).toBe('0');
  expect(await organiser.getAttribute('[data-member=P10]', 'data-games')).toBe('2');
}, 240_000);
