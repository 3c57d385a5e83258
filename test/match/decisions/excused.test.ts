import { expect, it, vi } from 'vitest';
import { IDLE_MS, RESERVE_MS } from '../../../src/match/decisions/turns.ts';
import { recordOf } from '../../../src/match/record.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { fakeTheClock, type Table } from '../table.ts';
import { restartable, untilAsked } from './tables.ts';

fakeTheClock();

/** Who made each of the first four cards of the game, which seat 2 leads. */
function madeBy({ server, room }: Table): unknown[] {
  const record = recordOf(server.match, room.playthroughId as string);
  return [2, 3, 4, 1].map((seat, step) => record?.madeBy(seat, `1.${step}`) ?? 'own');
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
