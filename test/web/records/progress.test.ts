import { beforeEach, expect, it, vi } from 'vitest';
import { flush } from '../../bots/workers.ts';
import { playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../friends.ts';

const worker = vi.hoisted(() => ({ asked: [], failsAt: undefined }));

// Every play in the first trick of Queens costs 2 points, and nothing else costs anything.
vi.mock('piscina', () => ({
  Piscina: class {
    on = () => this;
    destroy = async () => undefined;
    run = async ({ question }) => {
      const { seat, prompt, contract, turns, hand, played } = question;
      if (worker.failsAt?.(question)) throw new Error('Out of memory');
      worker.asked.push(question);
      const lost = contract === 'queens' && turns.length < 4 ? 2 : 0;
      const options = [{ choice: played, figure: 0 }];
      return { seat, prompt, step: turns.length, hand, turns, played, options, lost, reason: { code: 'forced' } };
    };
  },
}));

beforeEach(() => {
  Object.assign(worker, { asked: [], failsAt: undefined });
});

/** Seat 3 leads Queens, so it has a choice in the first trick. */
async function finishedGame() {
  const site = await openSite();
  const { server, clients, tabs } = await seatFriends(site, { options: { contracts: 'minimum,queens', dealers: '1' } });
  await Promise.all(tabs.map((tab) => tab.close()));
  playUntil(server, ({ stage }) => stage === 'finished');
  const visit = async (path: string, client = clients[2]) => {
    const { page } = await client.get(path);
    await flush();
    return page;
  };
  return { site, server, visit };
}

it("a record fills in from the player's own plays, suggests a contract, and is not worked out twice", async () => {
  const { visit, site, server } = await finishedGame();
  expect((await visit('/')).values('.tally a', 'href')).toEqual(['/record/lora']);
  expect(worker.asked).toEqual([]);
  expect((await visit('/record/lora')).textOf('#progress[hx-trigger]')).toContain('1 is left');

  const page = await visit('/record/lora');
  expect(page.has('[hx-trigger]')).toBe(false);
  expect(page.values('li', 'data-given-away')).toEqual(['0', '2']);
  expect(page.textOf('#suggestion p')).toBe('Practise this next: Queens. Lately it costs you 2.0 points a deal.');
  expect(page.values('#suggestion button', 'value')).toEqual(['queens']);
  expect(new Set(worker.asked.map(({ seat }) => seat))).toEqual(new Set([3]));
  const { games } = await site.services.players.summaryOf(server.match.seats[2].player);
  expect(games[0].givenAway).toEqual({ minimum: [0], queens: [2] });
});

it('a record says so when a game could not be analysed, and notes nothing of it', async () => {
  const { visit } = await finishedGame();
  worker.failsAt = ({ contract }) => contract === 'queens';
  await visit('/record/lora');
  const page = await visit('/record/lora');
  expect(page.textOf('[role=alert]')).toContain('failed for 1 game');
  expect([page.has('[hx-trigger]'), page.has('#progress li'), page.has('#no-suggestion')]).toEqual([
    false,
    false,
    false,
  ]);
});

it.each([
  ['one deal', ({ contract }) => contract === 'minimum', 'left out below: 1.', true],
  ['every deal', () => true, 'The coach’s analysis failed. Reload', false],
])('a review says so when the analysis of %s fails, and stops asking', async (_, failsAt, words, hasFindings) => {
  const { visit, server } = await finishedGame();
  worker.failsAt = failsAt;
  const base = `/r/${server.room.playthroughId}`;
  await visit(`${base}/review`);
  for (const path of ['/review', '/1']) {
    const page = await visit(base + path);
    expect([page.has('[hx-trigger]'), page.has('[role=alert]')]).toEqual([false, true]);
  }
  const page = await visit(`${base}/review`);
  expect([page.textOf('[role=alert]'), page.has('.shares')]).toEqual([expect.stringContaining(words), hasFindings]);
});

it('a newcomer has an empty record, and a game without a coach has none', async () => {
  const client = new Client((await openSite()).port);
  expect((await client.get('/record')).page.textOf('#progress')).toContain('Finish a game');
  for (const game of ['speed', 'lora-pad', 'chess']) expect((await client.get(`/record/${game}`)).status).toBe(404);
});
