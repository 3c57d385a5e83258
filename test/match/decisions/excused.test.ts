import { expect, it, vi } from 'vitest';
import { IDLE_MS, RESERVE_MS } from '../../../src/match/decisions/turns.ts';
import { GRACE_MS } from '../../../src/match/manners/together.ts';
import { recordOf } from '../../../src/match/record.ts';
import { playOneMove, playUntil } from '../../support/autoplay.ts';
import { fakeTheClock, NEWCOMER, type Table, unwrap } from '../table.ts';
import { restartable, untilAsked } from './tables.ts';

fakeTheClock();

/** Who made each of the first four cards of the game, which seat 2 leads. */
function madeBy({ server, room }: Table): unknown[] {
  const record = recordOf(server.match, room.playthroughId as string);
  return [2, 3, 4, 1].map((seat, step) => record?.madeBy({ seat, prompt: `1.${step}` }, 1) ?? 'own');
}

const onTheClock = () => restartable({ timing: { clock: 15, unhurried: false } });

it('a card that the clock played is known as such, after a restart too', async () => {
  const { table, restart } = onTheClock();
  playOneMove(table.server);
  vi.advanceTimersByTime(15_000 + RESERVE_MS);
  playOneMove(table.server);
  expect(madeBy(table)).toEqual(['own', 'clock', 'own', 'own']);
  expect(madeBy(await restart())).toEqual(['own', 'clock', 'own', 'own']);
});

it("a stand-in's card is known as such, and a bot in its own seat stands in for nobody", async () => {
  const { table } = restartable({ players: 3, bots: 1 });
  vi.advanceTimersByTime(IDLE_MS);
  for (const voter of [1, 3]) table.vote(voter, 2, 'bot');
  await untilAsked(table, 3);
  playOneMove(table.server);
  await untilAsked(table, 1);
  expect(madeBy(table)).toEqual(['stand-in', 'own', 'own', 'own']);
});

it("a clock's card that is taken back and played again is the player's own", () => {
  const { table } = onTheClock();
  vi.advanceTimersByTime(15_000 + RESERVE_MS);
  table.motion('take-back', 2, 1, 3, 4);
  expect(table.scene(2).prompt).toBeDefined();
  playOneMove(table.server);
  expect(madeBy(table)).toEqual(['own', 'own', 'own', 'own']);
});

it('a newcomer answers only for the deals after the one in which they took the seat', () => {
  const { table } = restartable();
  playUntil(table.server, ({ number }) => number === 2);
  table.drop(2);
  vi.advanceTimersByTime(GRACE_MS);
  for (const voter of [1, 3]) unwrap(table.vote(voter, 2, 'open'));
  unwrap(table.server.sit(NEWCOMER, 'Era'));
  const record = recordOf(table.server.match, table.room.playthroughId as string);
  const bySeat = (seat: number) =>
    [1, 2, 3].map((part) => record?.madeBy({ seat, prompt: `${part}.0` }, part) ?? 'own');
  expect([bySeat(2), bySeat(3)]).toEqual([
    ['predecessor', 'predecessor', 'own'],
    ['own', 'own', 'own'],
  ]);
});
