import { beforeEach, describe, expect, it, vi } from 'vitest';
import type { Task } from '../../../src/bots/tasks.ts';
import { coach, type Question, type Verdict } from '../../../src/games/lora/coach/coach.ts';
import type { Choice } from '../../../src/games/lora/coach/reason.ts';
import type { Deal } from '../../../src/games/lora/rules/deal.ts';
import { type Card, suitOf } from '../../../src/games/lora/rules/deck.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import { type LoraReplay, momentsOf, replayOf } from '../../../src/games/lora/rules/replay.ts';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';
import type { TableView } from '../../../src/games/lora/rules/view.ts';
import { adviceOf, reviewPage } from '../../../src/games/lora/web/coaching.ts';
import { render } from '../../../src/web/render/templates.ts';
import { flush } from '../../bots/workers.ts';
import { TRANSLATORS } from '../../games/lora/coach/sentences.ts';
import { inSummary, newGame, playedUntil } from '../../games/lora/play.ts';
import { playUntil, tableOf } from '../../support/autoplay.ts';
import { type Answer, Client } from '../../support/client.ts';
import { openSite, seatFriends } from '../friends.ts';

const judged = vi.hoisted(() => [] as Question[]);

/** A play in the first two tricks is costly, by an amount that differs with its contract and its turn. */
function verdictOn(question: Question): Verdict {
  const { seat, prompt, turns, played, hand } = question;
  const lost = turns.length < 8 ? (10 * (question.contract?.length ?? 1) + turns.length) / 10 : 0;
  const best = (question.contract ? hand : question.choices).find((choice) => choice !== played) as Choice;
  const options = [
    { choice: best, figure: 1 },
    { choice: played, figure: 1 + lost },
  ];
  const reason = { code: lost ? 'numbers' : 'close', best, other: played } as const;
  return { seat, prompt, step: turns.length, hand, turns, played, options, lost, reason };
}

const pointsIn = (text: string): number => Number(text.replace('−', '-'));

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

async function gameAt(reached: (table: TableView) => boolean, options = {}) {
  const site = await openSite();
  const { server, clients, code, tabs } = await seatFriends(site, { options: { 'short-game': 'on', ...options } });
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
    expect(page.values('#advice-0 li i', 'data-card')).toEqual(options.map(({ choice }) => choice));
    expect(page.all('#advice-0 li').map(({ text }) => text.replace(/\s/g, ''))).toEqual(['+1.0best', '+8.0costly']);
    expect(page.textOf('#advice-0 [data-reason]')).toContain('only the numbers');
    expect(page.values('#advice-0 form input').slice(1)).toEqual(['1', '0', '2']);
    expect((await visit('/1?step=31')).page.textOf('#advice-31')).toContain('no choice to judge');
  });

  it("lists a player's own costly plays, a chosen seat's, or everyone's to a stranger", async () => {
    const { visit, clients } = await gameAt(({ number }) => number === 2);
    await visit('/1');
    const stepsOf = (seat?: number) =>
      judged
        .filter((each) => verdictOn(each).lost > 0 && (!seat || each.seat === seat))
        .map(({ turns }) => turns.length);
    const listed = ({ page }: Answer) =>
      page.values('#advice-0 a', 'href').map((href) => Number(/step=(\d+)/.exec(href)?.[1]));
    expect(listed(await visit('/1', clients[1]))).toEqual(stepsOf(2));
    expect(listed(await visit('/1?seat=3', clients[1]))).toEqual(stepsOf(3));
    for (const seat of ['', '0', '5', 'x']) expect(listed(await visit(`/1?seat=${seat}`))).toEqual(stepsOf());
    expect(stepsOf(2)).not.toEqual(stepsOf());
  });

  it('judges the choice of a contract before the first card', async () => {
    const { visit } = await gameAt(({ number }) => number === 2, { 'leader-chooses': 'on' });
    await visit('/1');
    const { page } = await visit('/1');
    expect(page.all('#advice-0 [data-reason]').map(({ text }) => text)).toEqual([
      'No one thing decides it, only the numbers: Maximum does better than Minimum.',
      expect.stringMatching(/ of .* of /),
    ]);
  });

  it('says when it has failed, and stops asking', async () => {
    const { visit } = await gameAt(({ number }) => number === 2);
    vi.spyOn(judged, 'push').mockImplementationOnce(() => {
      throw new Error('Out of memory');
    });
    await visit('/1');
    const { page } = await visit('/1');
    expect(page.textOf('#advice-0')).toContain('could not work out');
    expect(page.has('[hx-trigger]')).toBe(false);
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
    await game.visit('/review');
    return game;
  }

  it('shows its progress, and stops asking once it is done', async () => {
    const { visit } = await finishedGame();
    const waiting = (await visit('/review')).page;
    expect(waiting.all('#findings[hx-trigger] progress')[0]?.attributes).toEqual({ max: '7', value: '0' });
    const { page } = await visit('/review');
    expect([page.has('progress'), page.has('[hx-trigger]'), page.has('#findings table')]).toEqual([false, false, true]);
  });

  it("lists all the reader's costly plays from the worst, each with a link to its moment", async () => {
    const { visit, clients } = await reviewed();
    const worst = judged
      .map(verdictOn)
      .filter(({ seat, lost }) => seat === 3 && lost > 0)
      .sort((a, b) => b.lost - a.lost);
    const review = (await visit('/review', clients[2])).page;
    const links = review.values('#findings section a', 'href');
    expect([links.length, review.all('#findings details section').length]).toEqual([worst.length, worst.length - 3]);
    for (const [index, { step, played, lost }] of worst.slice(0, 4).entries()) {
      const { page } = await visit(links[index] as string);
      const marked = page.all(`#advice-${step} li`).find(({ attributes }) => attributes.class?.includes('costly'));
      expect([page.hook('turn'), page.hook('me')]).toEqual(['3', '3']);
      expect(marked?.values('i', 'data-card')).toEqual([played]);
      expect(marked?.textOf('b')).toBe(`+${(1 + lost).toFixed(1)}`);
      expect(page.textOf('[data-reason]')).toBe(review.all('[data-reason]')[index]?.text);
    }
  });

  it('shows the position of each: the hand, what was down, and who had shown a void', async () => {
    const { visit, server } = await reviewed();
    const state = server.match.playthrough?.state as LoraState;
    for (const seat of [1, 2, 3, 4]) {
      const moments = (await visit(`/review?seat=${seat}`)).page.all('#findings section');
      expect(moments.length).toBeGreaterThan(3);
      for (const moment of moments) {
        const [, number, step] = moment.values('form input').map(Number) as [number, number, number];
        const { hands, trick, taken, layout } = momentsOf(state, number)[step] as Deal;
        const down = [...trick.map(({ card }) => card), ...Object.values(layout.rows).flat()];
        const lacking = [...taken.map(({ plays }) => plays), trick].flatMap((plays) =>
          plays.filter((play) => play.seat !== seat && suitOf(play.card) !== suitOf(plays[0]?.card as Card)),
        );
        expect(moment.values('i[data-card]', 'data-card')).toEqual([...down, ...(hands[seat - 1] as Card[])]);
        expect(moment.text.match(/ has no /g)?.length ?? 0).toBe(new Set(lacking.map((play) => play.seat)).size);
      }
    }
  });

  it('has gaps that are the differences of its figures, and that add up to Play', async () => {
    const { visit, server } = await reviewed();
    for (const [index, total] of tableOf(server).totals.entries()) {
      const { page } = await visit(`/review?seat=${index + 1}`);
      const gaps = page.all('#findings section').map((moment) => {
        const [gap = 0, played = 0, better = 0] = moment.all('b').map(({ text }) => pointsIn(text));
        expect(gap).toBeCloseTo(played - better, 9);
        return gap;
      });
      const play = gaps.reduce((sum, gap) => sum + gap);
      const row = page.all('#findings tbody tr')[index]?.all('td');
      expect(row?.map(({ text }) => pointsIn(text))).toEqual(
        [total - play, play, total, gaps.length].map((figure) => expect.closeTo(figure, 9)),
      );
    }
  });
});

it.each(['stand-in', 'clock'] as const)('a play made by a %s is marked, and blamed on nobody', (madeBy) => {
  const state = playedUntil(newGame(), inSummary);
  const [first, ...rest] = coach.questions(state, 1).map(verdictOn) as [Verdict, ...Verdict[]];
  const reader = { me: first.seat, names: ['Ana', 'Boris', 'Ceca', 'Dule'] };
  const pages = (verdicts: Verdict[]) => {
    const replay = replayOf(state, 1, 0) as LoraReplay;
    const shared = { ...reader, playthroughId: 'id', number: 1, step: 0, urlOf: () => '' };
    const t = TRANSLATORS.en;
    return {
      advice: render('lora/advice', { ...shared, advice: adviceOf(replay, verdicts, reader, t) }, t),
      review: render('lora/coach-review', { ...shared, ...reviewPage(lora.view(state, 1), [verdicts], reader, t) }, t),
    };
  };
  const [own, excused, without] = [[first, ...rest], [{ ...first, madeBy }, ...rest], rest].map(pages);
  expect(own?.advice).toContain('played costly');
  expect(excused?.advice).not.toContain('played costly');
  expect(excused?.advice).toContain(`data-made-by="${madeBy}"`);
  expect(own?.review).not.toBe(without?.review);
  expect(excused?.review.replace(/<p class="aside excused">1 decision .*?<\/p>/, '')).toBe(without?.review);
});
