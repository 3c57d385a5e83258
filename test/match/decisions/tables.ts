import { vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import type { Seat } from '../../../src/core/game.ts';
import { seeded } from '../../../src/core/random.ts';
import { memoryStore } from '../../../src/storage/memory.ts';
import { openServices, seatTable, Table, unwrap } from '../table.ts';

/** A started table of any game, with a way to restart its server. */
export function restartable({ bots = 0, ...seating }: Parameters<typeof seatTable>[1] & { bots?: number } = {}) {
  const settings = { store: memoryStore(), games: CATALOG.map(({ game }) => game) };
  let services = openServices(settings);
  const table = seatTable(services.registry, seating);
  for (let bot = 0; bot < bots; bot++) unwrap(table.addBot());
  if (table.room.asksReady) for (const seat of table.shown.keys()) table.send(seat, { event: 'ready' });
  // Liar's Dice opens with a roll for who starts.
  while (table.room.phase === 'playing' && table.scene(1).countdown) vi.advanceTimersToNextTimer();
  const restart = async (...present: Seat[]): Promise<Table> => {
    await services.close();
    services = openServices(settings);
    return new Table(unwrap(await services.registry.find(table.server.code))).arrive(...present);
  };
  return { table, restart, services };
}

export function seatToMove(table: Table): Seat {
  return table.room.seats.findIndex((_, index) => table.scene(index + 1).prompt) + 1;
}

/** The seat with a decision makes the move that a bot would. */
export function playSensibly(table: Table): Seat {
  const seat = seatToMove(table);
  const { bots } = table.server.game;
  unwrap(table.move(seat, bots.move(table.scene(seat).view, bots.usual, seeded(1))));
  return seat;
}

export async function untilAsked(table: Table, seat: Seat): Promise<void> {
  for (let seconds = 0; !table.scene(seat).prompt; seconds++) {
    if (seconds === 60) throw new Error(`Seat ${seat} was never asked`);
    await vi.advanceTimersByTimeAsync(1000);
  }
}

export function stateOf({ server }: Table): unknown {
  return server.match.playthrough?.state;
}
