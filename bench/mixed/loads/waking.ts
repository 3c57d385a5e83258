import { newAddress } from '../../driver/addresses.ts';
import { Player } from '../../driver/player.ts';
import { ms, percentile } from '../../driver/report.ts';
import { Archive, type StoredTable } from '../archive.ts';
import { checked, type Load } from '../findings.ts';
import type { Plan } from '../plan.ts';
import { request } from '../request.ts';

/** A table wakes only once, so each timing needs another. */
const PAIRS = 5;

export function waking({ url, dataDir }: Plan): Load {
  const archive = new Archive(dataDir);
  const pairs = Array.from({ length: PAIRS }, () => ({ usual: archive.addTable(1), long: archive.addTable(10) }));
  return {
    title: `Tables of one whole game and of ten are woken, ${PAIRS} of each`,
    async run() {
      const usualTimes: number[] = [];
      const longTimes: number[] = [];
      for (const { usual, long } of pairs) {
        usualTimes.push(await wake(url, usual));
        longTimes.push(await wake(url, long));
      }
      const [usualMs, longMs] = [percentile(usualTimes, 50), percentile(longTimes, 50)];
      const times = longMs / usualMs;
      return [
        { name: `Waking ${pairs[0]?.usual.lines} lines, median`, value: ms(usualMs) },
        { name: `Waking ${pairs[0]?.long.lines} lines, median`, value: ms(longMs) },
        checked('The longer against the shorter', `${times.toFixed(1)} times`, 'at most 10', times <= 10),
      ];
    },
  };
}

/** From asking for the page to the socket's snapshot. */
async function wake(url: string, { code, cookie, lines }: StoredTable): Promise<number> {
  const player = new Player(`${url}/m/${code}`, cookie, newAddress());
  const began = performance.now();
  const { status } = await request(player.tableUrl, player.headers);
  await player.connect();
  const elapsed = performance.now() - began;
  player.leave();
  if (status !== 200 || player.screen.phase !== 'finished') {
    throw new Error(`The table of ${lines} lines did not wake at its end: its page answered ${status}`);
  }
  return elapsed;
}
