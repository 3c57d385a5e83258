import { forwardedFor, newAddress } from '../../driver/addresses.ts';
import { spread } from '../../driver/report.ts';
import { readMetric } from '../../driver/server.ts';
import { Archive } from '../archive.ts';
import { checked, type Load, none } from '../findings.ts';
import type { Plan } from '../plan.ts';
import { request } from '../request.ts';

const GAMES = 150;

export function results({ url, dataDir }: Plan, isAlone: boolean): Load {
  const archive = new Archive(dataDir);
  const roundIds = Array.from({ length: GAMES }, () => archive.addTable(1).lastRoundId);
  return {
    title: `The results of ${GAMES} stored games are opened at once`,
    async run() {
      const before = await readMetric(url, 'lora_matches');
      const answers = await Promise.all(
        roundIds.map((id) => request(`${url}/r/${id}`, { ...forwardedFor(newAddress()), connection: 'close' })),
      );
      const growth = (await readMetric(url, 'lora_matches')) - before;
      return [
        { name: 'Time to a page', value: spread(answers.map(({ ms }) => ms)) },
        none('Pages that failed', answers.filter(({ status }) => status !== 200).length),
        // Other loads create and wake matches of their own.
        ...(isAlone ? [checked('Growth of lora_matches', growth, 'must not grow', growth <= 0)] : []),
      ];
    },
  };
}
