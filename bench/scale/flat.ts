import { seeded } from '../../src/core/random.ts';
import { CONTRACTS } from '../../src/games/lora/rules/contracts.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, figure, heading } from '../driver/report.ts';
import { Table } from '../driver/table.ts';
import { moveTogether } from '../peers/crowd.ts';
import { Cost, UNHURRIED } from './cost.ts';
import { startPinned } from './pinned.ts';

const DEALS = 28;
/** Leaves room for noise, and for a score sheet that has more to show. */
const MOST_RATIO = 1.15;

/** Old and new games take turns on one warm server, so that neither has the better compiler or the quieter minute. */
export async function measureFlatness(count: number): Promise<void> {
  heading(`CPU a move early and late in a game, at ${count} tables each that play as fast as they can`);
  const server = await startPinned({ dataDir: scratchFolder(), flags: UNHURRIED });
  const random = seeded(1);
  const open = (): Promise<Table[]> => Promise.all(Array.from({ length: count }, () => Table.open(server.url, random)));
  const skipped = DEALS - CONTRACTS.length;

  const old = await open();
  await playThrough(old, skipped);
  const fresh = await open();
  const early = new Cost(server);
  const late = new Cost(server);
  for (let deal = 1; deal <= CONTRACTS.length; deal++) {
    await early.during(() => playThrough(fresh, deal));
    await late.during(() => playThrough(old, skipped + deal));
  }

  const ratio = late.aMove / early.aMove;
  figure(`Deals 1 to ${CONTRACTS.length}`, `${early}`);
  figure(`Deals ${skipped + 1} to ${DEALS}, the same contracts`, `${late}`);
  check('Late against early', `${ratio.toFixed(2)} times`, `at most ${MOST_RATIO}`, ratio <= MOST_RATIO);
  for (const table of [...old, ...fresh]) table.leave();
  await server.stop();
}

/** Stops at the deal's summary, so the end of the game, which has no early twin, is left out. */
async function playThrough(tables: readonly Table[], deal: number): Promise<void> {
  const isBehind = ({ players }: Table): boolean =>
    players.some(({ screen }) => Number(screen.deal) < deal || screen.turn !== '');
  for (let behind = tables.filter(isBehind); behind.length > 0; behind = behind.filter(isBehind)) {
    await moveTogether(behind);
  }
}
