import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BotPool } from '../../src/bots/pool.ts';
import { loraListing } from '../../src/games/lora/index.ts';
import { lora } from '../../src/games/lora/rules/game.ts';

vi.mock('piscina', () => ({
  Piscina: vi.fn(
    class {
      on = () => this;
      run = async () => undefined;
    },
  ),
}));

it.for([
  ['linux', 10],
  ['win32', 0],
  ['darwin', 0],
] as const)('on %s the workers are started with a nice increment of %i', async ([platform, niceIncrement]) => {
  const pretence = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => pretence.mockRestore());
  await new BotPool([loraListing], { info: vi.fn(), error: vi.fn() }).judge(lora, 'a question');
  expect(Piscina).toHaveBeenLastCalledWith(expect.objectContaining({ niceIncrement }));
});
