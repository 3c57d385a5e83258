import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../src/core/random.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { eventually, scratchFolder } from '../driver/lifetime.ts';
import { Player } from '../driver/player.ts';
import { check, checkNone, figure, heading } from '../driver/report.ts';
import { Table } from '../driver/table.ts';
import { DEAL_MOVES } from '../peers/trial.ts';
import { Cost, UNHURRIED } from './cost.ts';
import { startPinned } from './pinned.ts';

const WARM_UP_SPELLS = 7;
const MEASURED_SPELLS = 14;
const CATCH_UP_MS = 10_000;
const STRAGGLER_MS = 300;

/** Two tables on one server take turns, about a deal at a time. Only one of them is watched. */
export async function measureSpectators(count: number): Promise<void> {
  const languages = Object.keys(LANGUAGES);
  heading(`${count} spectators at one table, in ${languages.length} languages`);
  const server = await startPinned({ dataDir: scratchFolder(), flags: UNHURRIED });
  const plain = await Table.open(server.url, seeded(1));
  const watched = await Table.open(server.url, seeded(1));
  const host = watched.players[0] as Player;
  const crowd = Array.from(
    { length: count },
    (_, index) => new Player(host.tableUrl, `lora_language=${languages[index % languages.length]}`),
  );
  const connected = await Promise.all(crowd.map((spectator) => spectator.connect()));
  if (connected.includes(false)) throw new Error('A spectator was turned away');

  const isBehind = ({ screen }: Player): boolean => tableOn(screen) !== tableOn(host.screen);
  const spells = async (times: number): Promise<[alone: Cost, crowded: Cost, behind: number]> => {
    const alone = new Cost(server);
    const crowded = new Cost(server);
    let behind = 0;
    for (let spell = 0; spell < times; spell++) {
      await alone.during(() => plain.play(DEAL_MOVES));
      await crowded.during(async () => {
        await watched.play(DEAL_MOVES);
        await eventually(CATCH_UP_MS, () => !crowd.some(isBehind));
      });
      behind = Math.max(behind, crowd.filter(isBehind).length);
    }
    return [alone, crowded, behind];
  };
  await spells(WARM_UP_SPELLS);
  await sleep(STRAGGLER_MS);
  const versions = await versionsSent(crowd, () => spells(1));
  const [alone, crowded, behind] = await spells(MEASURED_SPELLS);

  figure('CPU a move with none', `${alone}`);
  figure(`CPU a move with ${count}`, `${crowded}`);
  figure('Watched against unwatched', `${(crowded.aMove / alone.aMove).toFixed(1)} times`);
  figure('Each spectator adds', `${((crowded.aMove - alone.aMove) / count).toFixed(1)} µs`);
  check('Different streams sent to the spectators', versions, 'one a language', versions === languages.length);
  checkNone('Spectators who fell behind the table', behind);
  for (const each of [plain, watched, ...crowd]) each.leave();
  await server.stop();
}

function tableOn({ deal, turn, centre }: Player['screen']): string {
  return `${deal} ${turn} ${centre.match(/data-card="\w+"/g)}`;
}

async function versionsSent(crowd: readonly Player[], play: () => Promise<unknown>): Promise<number> {
  const streams = new Map<Player, string>();
  for (const each of crowd) each.onFrame = (frame) => streams.set(each, (streams.get(each) ?? '') + frame);
  await play();
  await sleep(STRAGGLER_MS);
  for (const each of crowd) each.onFrame = () => undefined;
  return new Set(streams.values()).size;
}
