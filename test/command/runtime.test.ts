import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const RUNTIME = new URL('../../src/command/runtime.ts', import.meta.url);

/** Nearly all that it makes survives, which would double the young generation again and again. */
const LOAD = `
  import { getHeapSpaceStatistics } from 'node:v8';
  import { tuneRuntime } from '${RUNTIME}';
  const megabytes = () => getHeapSpaceStatistics().find((each) => each.space_name === 'new_space').space_size / 2 ** 20;
  tuneRuntime();
  const [before, kept] = [megabytes(), []];
  for (let made = 0; made < 3_000_000; made++) {
    kept[made % 400_000] = { made, list: [made] };
    if (made % 5000 === 0) await new Promise(setImmediate);
  }
  console.log(JSON.stringify({ before, after: Math.round(megabytes()) }));
`;

it('lets a small young generation grow to 32 MB, and no further', async () => {
  const flags = ['--max-semi-space-size=128', '--import', 'tsx', '--input-type=module', '--eval', LOAD];
  const { before, after } = JSON.parse((await promisify(execFile)(process.execPath, flags)).stdout);
  expect(before).toBeLessThan(32);
  expect(after).toBe(32);
}, 60_000);
