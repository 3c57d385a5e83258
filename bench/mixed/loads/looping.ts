import { readFileSync, statSync } from 'node:fs';
import { sleepUntil } from '../clock.ts';
import { checked, type Load } from '../findings.ts';

/** Two requests a lap stay under an address's 100 a second, so a refusal is never for the pace alone. */
const LAP_MS = 25;
/** Well past a table's allowance of 100 changes. */
const FEWEST_LAPS = 200;
/** A loop that never got going proves nothing. */
const FEWEST_LINES = 10;
/** The journal has stopped once it grows in hardly any of the latest laps. */
const LATEST_LAPS = 20;
const HARDLY_ANY = 3;

/** One turn of a loop. It resolves with whether the server refused any of it. */
export type Lap = () => Promise<boolean>;

/** Repeats a lap, refused or not, and watches its table's journal. */
export function looping(title: string, journal: string, lap: Lap, leave?: () => void): Load {
  const countLines = (): number => readFileSync(journal, 'latin1').split('\n').length;
  return {
    title,
    async run(until) {
      const linesBefore = countLines();
      const grew: boolean[] = [];
      let refusals = 0;
      const sizeBefore = statSync(journal).size;
      let size = sizeBefore;
      const hasStopped = (): boolean =>
        grew.length >= LATEST_LAPS && grew.slice(-LATEST_LAPS).filter(Boolean).length <= HARDLY_ANY;
      while (performance.now() < until || (grew.length < FEWEST_LAPS && !hasStopped())) {
        const next = performance.now() + LAP_MS;
        if (await lap()) refusals++;
        await sleepUntil(next);
        const before = size;
        ({ size } = statSync(journal));
        grew.push(size > before);
      }
      leave?.();
      const lines = countLines() - linesBefore;
      return [
        checked('Journal lines written', lines, `at least ${FEWEST_LINES}`, lines >= FEWEST_LINES),
        { name: 'Laps refused', value: `${refusals} of ${grew.length}` },
        { name: 'The journal grew by', value: `${size - sizeBefore} bytes` },
        checked('The journal at the end', hasStopped() ? 'stopped' : 'growing', 'must have stopped', hasStopped()),
      ];
    },
  };
}
