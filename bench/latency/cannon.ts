// autocannon in a process of its own, at low priority, so that its work never delays the timing of a move.
import { constants, setPriority } from 'node:os';
import autocannon, { type Options } from 'autocannon';

process.once('message', async (options: Options) => {
  const running = autocannon(options);
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  process.send?.('started');
  process.send?.(await running, () => process.disconnect());
});
