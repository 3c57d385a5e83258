import type { Random } from '../../src/core/random.ts';
import { newAddress } from '../driver/addresses.ts';
import { isRefusal } from '../driver/screen.ts';
import { seatFour } from '../driver/seating.ts';
import { Table } from '../driver/table.ts';
import { sleepUntil } from './clock.ts';

/** About 15 frames a second for each of four sockets, where 20 are allowed. */
const MOVE_GAP_MS = 17;

/** Four connected players, each from an address of their own. */
export async function openTable(url: string, random: Random): Promise<Table> {
  const table = new Table(await seatFour(url, newAddress), random);
  await table.connect();
  return table;
}

export async function playWithinLimits(table: Table, moves: number): Promise<void> {
  for (let made = 0; made < moves; made++) {
    const next = performance.now() + MOVE_GAP_MS;
    await table.play(1);
    await sleepUntil(next);
  }
}

export interface Mishaps {
  refused: number;
  dropped: number;
}

/** Keeps count until the function that it returns is called. */
export function watchForMishaps(tables: readonly Table[]): () => Mishaps {
  const mishaps: Mishaps = { refused: 0, dropped: 0 };
  const undos = tables
    .flatMap((table) => table.players)
    .map((player) => {
      const { onFrame, onClose } = player;
      player.onFrame = (frame) => {
        onFrame(frame);
        if (isRefusal(frame)) mishaps.refused++;
      };
      player.onClose = () => mishaps.dropped++;
      return () => Object.assign(player, { onFrame, onClose });
    });
  return () => {
    for (const undo of undos) undo();
    return mishaps;
  };
}
