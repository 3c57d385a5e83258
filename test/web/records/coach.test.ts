import { beforeEach, describe, expect, it, vi } from 'vitest';
import type { Task } from '../../../src/bots/tasks.ts';
import type { Question, Verdict } from '../../../src/games/lora/coach/coach.ts';
import type { Card } from '../../../src/games/lora/rules/deck.ts';
import type { TableView } from '../../../src/games/lora/rules/view.ts';
import { flush } from '../../bots/workers.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { type Answer, Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../friends.ts';

const judged = vi.hoisted(() => [] as Question[]);

/** A play in the first two tricks is costly, by an amount that differs with its contract and its turn. */
function verdictOn({ seat, turns, played, hand, contract }: Question): Verdict {
  const costly = turns.length < 8;
  const cost = costly ? contract.length + turns.length / 10 : 0;
  const best = hand.find((card) => card !== played) as Card;
  const options = [
    { card: best, points: 1 },
    { card: played, points: 1 + cost },
  ];
  return { seat, step: turns.length, played, options, cost, costly };
}

// Made-up verdicts, given at once, let these tests say exactly what each page must show.
vi.mock('piscina', () => ({
  Piscina: class {
    on = () => this;
    destroy = async () => undefined;
    run = async (task: Task) => {
      if (task.kind !== 'judge') return undefined;
      judged.push(task.question as Question);
      return verdictOn(task.question as Question);
    };
  },
}));

beforeEach(() => {
  judged.length = 0;
});

async function gameAt(reached: (table: TableView) => boolean) {
  const site = await openSite();
  const { server, clients, code, tabs } = await seatFriends(site, { options: { 'short-game': 'on' } });
  await Promise.all(tabs.map((tab) => tab.close()));
  playUntil(server, reached);
  const stranger = new Client(site.port);
  const visit = async (path: string, client = stranger): Promise<Answer> => {
    const answer = await client.get(path.startsWith('/r/') ? path : `/r/${server.room.playthroughId}${path}`);
    await flush();
    expect(answer.body).not.toContain(code);
    return answer;
  };
  return { server, clients, visit };
}

const finishedGame = () => gameAt(({ stage }) => stage === 'finished');

describe('the coach in a replay', () => {
  it('says that it is thinking, and then prices the cards of the decision faced', async () => {
    const { visit } = await gameAt(({ number }) => number === 2);
    const waiting = await visit('/1?step=0');
    expect(waiting.page.textOf('#advice-0[hx-trigger]')).toContain('thinking');

    const { page } = await visit('/1?step=0');
    const { options } = verdictOn(judged[0] as Question);
    expect(page.has('#advice-0[hx-trigger]')).toBe(false);
    expect(page.values('#advice-0 li i', 'data-card')).toEqual(options.map(({ card }) => card));
    expect(page.all('#advice-0 li').map(({ text }) => text.replace(/\s/g, ''))).toEqual(['+1.0best', '+8.0costly']);
    expect((await visit('/1?step=31')).page.textOf('#advice-31')).toContain('nothing to choose');
  });

  it("lists a player's own costly plays, a chosen seat's, or everyone's to a stranger", async () => {
    const { visit, clients } = await gameAt(({ number }) => number === 2);
    await visit('/1');
    const stepsOf = (seat?: number) =>
      judged.filter((each) => verdictOn(each).costly && (!seat || each.seat === seat)).map(({ turns }) => turns.length);
    const listed = ({ page }: Answer) =>
      page.values('#advice-0 a', 'href').map((href) => Number(/step=(\d+)/.exec(href)?.[1]));
    expect(listed(await visit('/1', clients[1]))).toEqual(stepsOf(2));
    expect(listed(await visit('/1?seat=3', clients[1]))).toEqual(stepsOf(3));
    for (const seat of ['', '0', '5', 'x']) expect(listed(await visit(`/1?seat=${seat}`))).toEqual(stepsOf());
    expect(stepsOf(2)).not.toEqual(stepsOf());
  });

  it('never looks at a deal in progress, nor reviews a game that is not over', async () => {
    const { visit } = await gameAt(({ number, deal }) => number === 2 && deal.turns.length === 31);
    expect((await visit('/2')).status).toBe(404);
    expect(await visit('/review')).toMatchObject({ status: 404, alert: expect.stringContaining('game is over') });
    expect(judged).toEqual([]);
  });
});

describe('the review', () => {
  async function reviewed() {
    const game = await finishedGame();
    for (let visits = 0; visits < 3; visits++) await game.visit('/review');
    return game;
  }

  it('shows its progress, and stops asking once it is done', async () => {
    const { visit } = await finishedGame();
    for (const done of ['0', '3', '6']) {
      const { page } = await visit('/review');
      expect(page.all('#findings[hx-trigger] progress')[0]?.attributes).toEqual({ max: '7', value: done });
    }
    const { page } = await visit('/review');
    expect([page.has('progress'), page.has('[hx-trigger]'), page.has('#findings table')]).toEqual([false, false, true]);
  });

  it("links each of the reader's three costliest plays to its moment", async () => {
    const { visit, clients } = await reviewed();
    const worst = judged
      .map(verdictOn)
      .filter(({ seat }) => seat === 3)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, 3);
    const links = (await visit('/review', clients[2])).page.values('#findings a', 'href');
    expect(links).toHaveLength(3);
    for (const [index, { step, played, cost }] of worst.entries()) {
      const { page } = await visit(links[index] as string);
      const marked = page.all(`#advice-${step} li`).find(({ attributes }) => attributes.class?.includes('costly'));
      expect([page.hook('turn'), page.hook('me')]).toEqual(['3', '3']);
      expect(marked?.values('i', 'data-card')).toEqual([played]);
      expect(marked?.textOf('b')).toBe(`+${(1 + cost).toFixed(1)}`);
    }
  });

  it('splits each total into the cards and the play', async () => {
    const { visit, server } = await reviewed();
    const rows = (await visit('/review')).page.all('#findings tbody tr');
    const figures = rows.map((row) => row.all('td').map(({ text }) => Number(text.replace('−', '-'))));
    expect(figures).toEqual(
      tableOf(server).totals.map((total, index) => {
        const own = judged.map(verdictOn).filter(({ seat, costly }) => seat === index + 1 && costly);
        const play = Math.round(own.reduce((sum, { cost }) => sum + cost, 0));
        return [total - play, play, total, own.length];
      }),
    );
  });
});
