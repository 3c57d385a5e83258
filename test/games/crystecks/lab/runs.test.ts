import { afterEach, expect, test, vi } from 'vitest';
import { THREADS } from '../../../../src/bots/pool.ts';
import { seeded } from '../../../../src/core/random.ts';
import { QUESTIONS } from '../../../../src/games/crystecks/bot/lab/experiment.ts';
import type { LabQuestion } from '../../../../src/games/crystecks/bot/lab/questions.ts';
import {
  hasChanged,
  KEPT_RUNS,
  RUNS_A_SERVER,
  RUNS_AN_ADDRESS,
  Runs,
  UNWATCHED_MS,
} from '../../../../src/games/crystecks/lab/runs.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { loraListing } from '../../../../src/games/lora/index.ts';
import { flush, heldPool } from '../../../bots/workers.ts';
import { unwrap } from '../../../match/table.ts';
import { emptyDraft } from '../making/plans.ts';
import { worldOf } from './world.ts';

const CARD = { ...rulesFrom('common 1R 2/2'), name: 'Fox', art: {} };
const withCard = (card: object | null) => ({ ...emptyDraft('void'), cards: emptyDraft('void').cards.with(0, card) });
const DRAFT = withCard(CARD);
const asker = (player: string | number, draftId = 'a') => ({ player: `${player}`, draftId });
const answeredOf = (run) => Math.round(run.experiment.report().progress * QUESTIONS);

/** Its questions wait in the real pool, until the test answers them. */
function openLab() {
  const { pool, jobs, log } = heldPool();
  const judge = (question: LabQuestion) => pool.judge(loraListing.game, question);
  const runs = new Runs({ random: seeded(1), log, runsAnAddress: RUNS_AN_ADDRESS, judge });
  async function answer(count = 1): Promise<void> {
    for (let left = count; left > 0; left--) {
      await flush();
      const job = jobs.shift();
      job.resolve(worldOf()(job.task.question));
    }
    await flush();
  }
  const start = (who = asker('ana'), draft = DRAFT) => unwrap(runs.start(who, who.player, draft));
  return { runs, pool, jobs, log, answer, start };
}

afterEach(() => vi.useRealTimers());

test('a second start joins the run, which ends after its questions', async () => {
  const { jobs, answer, start } = openLab();
  const run = start();
  expect(start()).toBe(run);
  await answer(QUESTIONS - 1);
  expect([run.state, jobs.length]).toEqual(['running', 1]);
  await answer();
  expect([run.state, jobs.length]).toEqual(['done', 0]);
  expect(start()).not.toBe(run);
});

test('runs take turns, with one question in the pool between them', async () => {
  const { jobs, answer, start } = openLab();
  const all = ['ana', 'boris', 'ceca'].map((name) => start(asker(name)));
  await answer(7);
  expect([all.map(answeredOf), jobs.length]).toEqual([[3, 2, 2], 1]);
});

test('no question is asked while live games have the workers', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { pool, jobs, answer, start } = openLab();
  start();
  await flush();
  const searching = { ...loraListing.game, bots: { searches: () => true } };
  for (let count = 0; count <= THREADS; count++) void pool.move(searching, {}, 'expert');
  await answer();
  const kinds = () => jobs.map(({ task }) => task.kind);
  for (const _ of [1, 2]) {
    expect(kinds()).not.toContain('judge');
    jobs.shift().resolve('a move');
    await flush();
  }
  expect(kinds()).toContain('judge');
});

test('a player has one run under way, and can go back to the one that it paused', async () => {
  const { answer, start } = openLab();
  const first = start();
  await answer(2);
  const second = start(asker('ana', 'b'));
  await answer(2);
  expect([first.state, answeredOf(first), answeredOf(second)]).toEqual(['stopped', 2, 1]);
  expect(start()).toBe(first);
  expect([first.state, second.state]).toEqual(['running', 'stopped']);
});

test('a run that is paused and resumed during its last question ends at 100%', async () => {
  const { answer, start, jobs } = openLab();
  const run = start();
  await answer(QUESTIONS - 1);
  start(asker('ana', 'b'));
  start();
  await answer(2);
  expect([run.state, answeredOf(run), jobs.length]).toEqual(['done', QUESTIONS, 0]);
});

test('an address and a server have only so many under way', () => {
  const { runs } = openLab();
  const refusalOf = (player: string | number, address: string) => runs.start(asker(player), address, DRAFT).refusal;
  for (let player = 0; player < RUNS_AN_ADDRESS; player++) expect(refusalOf(player, 'home')).toBeUndefined();
  expect(refusalOf('late', 'home')).toBe('address-busy');
  for (let player = RUNS_AN_ADDRESS; player < RUNS_A_SERVER; player++)
    expect(refusalOf(player, `${player}`)).toBeUndefined();
  expect(refusalOf('late', 'elsewhere')).toBe('busy');
  expect(runs.start(asker(0, 'b'), 'home', DRAFT).ok, 'a player may swap their own').toBe(true);
});

test('only the latest results are kept', () => {
  const { runs, start } = openLab();
  for (let id = 0; id <= KEPT_RUNS; id++) start(asker('ana', `${id}`));
  expect([0, 1].map((id) => runs.watch(asker('ana', `${id}`))?.state)).toEqual([undefined, 'stopped']);
});

test('a run that nobody looks at pauses', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { runs, answer, start } = openLab();
  const [watched, left] = [start(), start(asker('boris'))];
  vi.advanceTimersByTime(UNWATCHED_MS + 1);
  runs.watch(asker('ana'));
  await answer(2);
  expect([watched.state, left.state]).toEqual(['running', 'stopped']);
});

test('a failed worker ends one run, which can go on from where it was', async () => {
  const { jobs, log, answer, start } = openLab();
  const [run, other] = [start(), start(asker('boris'))];
  await answer(2);
  jobs.shift().reject(new Error('The worker died'));
  await answer();
  expect([run.state, other.state, log.error.mock.calls.length]).toEqual(['failed', 'running', 1]);
  expect([start(), run.state, answeredOf(run)]).toEqual([run, 'running', 1]);
});

test('closing stops the runs, and logs no failure', async () => {
  const { runs, pool, log, start } = openLab();
  const run = start();
  await flush();
  runs.close();
  await pool.close();
  await flush();
  expect([run.state, log.error.mock.calls]).toEqual(['stopped', []]);
});

test('a new name or picture is no change of the draft, and anything that plays differently is', () => {
  const run = openLab().start();
  const cards = [
    { ...CARD, name: 'Vixen', art: { stickers: [] } },
    { ...CARD, power: 3 },
    { ...CARD, rarity: 'rare' },
    null,
  ];
  expect(cards.map((card) => hasChanged(run, withCard(card)))).toEqual([false, true, true, true]);
});
