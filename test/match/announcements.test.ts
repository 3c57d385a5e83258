import { expect, it, vi } from 'vitest';
import { faultyStore } from '../storage/faulty.ts';
import { playUntil } from '../support/autoplay.ts';
import { fakeTheClock, IDLE_MS, openRegistry, playerAt, seatTable, unwrap } from './table.ts';

fakeTheClock();

it('a match announces each thing that others must know once, and no move', () => {
  const registry = openRegistry({ store: faultyStore() });
  const heard = [];
  registry.listen((announcement) => void heard.push(announcement));
  const table = seatTable(registry, { players: 3, options: { 'short-game': 'on' } });
  unwrap(table.server.leave(playerAt(3)));
  for (const seat of [3, 4]) unwrap(table.server.sit(playerAt(seat), `Guest ${seat}`));
  table.arrive(4);
  unwrap(table.assist(2, 'auto-pass'));
  playUntil(table.server, ({ stage }) => stage === 'finished');
  table.drop(1, 2, 3, 4);
  vi.advanceTimersByTime(2 * IDLE_MS);

  const came = (seat) => ({ type: 'seating', came: playerAt(seat) });
  expect(heard).toEqual([
    { type: 'woke' },
    ...[1, 2, 3].map(came),
    { type: 'seating', left: playerAt(3) },
    ...[3, 4].map(came),
    { type: 'started' },
    { type: 'assists', player: playerAt(2) },
    { type: 'finished' },
    { type: 'slept' },
  ]);
});
