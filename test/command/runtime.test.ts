import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { expect, it, vi } from 'vitest';
import { tuneRuntime } from '../../src/command/runtime.ts';
import { fakeTheClock } from '../match/table.ts';

vi.mock('node:v8');
vi.mock('node:os', { spy: true });
vi.mocked((await import('node:os')).setPriority).mockImplementation(() => undefined);

fakeTheClock();

it('lets the young generation grow back to its limit after V8 has shrunk it, and no further', () => {
  const growthAt = (megabytes: number, look: () => unknown = () => vi.advanceTimersByTime(1000)) => {
    vi.mocked(getHeapSpaceStatistics).mockReturnValue([{ space_name: 'new_space', space_size: megabytes * 2 ** 20 }]);
    look();
    const flags = vi.mocked(setFlagsFromString).mock.calls.flat();
    return flags.findLast((flag) => flag.includes('growth-factor'))?.at(-1);
  };
  expect([growthAt(32, tuneRuntime), growthAt(1), growthAt(16), growthAt(32)]).toEqual(['1', '2', '2', '1']);
});
