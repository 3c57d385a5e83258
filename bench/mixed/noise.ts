// The loads, in a process of their own and at low priority, so that their work does not delay the timing of a move.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { checked, type Load, type Section } from './findings.ts';
import { chat } from './loads/chat.ts';
import { idleConnections } from './loads/idle.ts';
import { diceLoop, lobbyLoop, speedLoop } from './loads/loops.ts';
import { results } from './loads/results.ts';
import { spectators } from './loads/spectators.ts';
import { veteran } from './loads/veteran.ts';
import { waking } from './loads/waking.ts';
import { LOADS, type LoadName, type Plan, type Round, secondsOf } from './plan.ts';

type Prepare = (plan: Plan, isAlone: boolean) => Load | Promise<Load>;

const PREPARE: Readonly<Record<LoadName, readonly Prepare[]>> = {
  results: [results],
  veteran: [veteran],
  loops: [lobbyLoop, diceLoop, speedLoop],
  waking: [waking],
  spectators: [spectators],
  chat: [chat],
  idle: [idleConnections],
};

/** Each round has games and tables of its own, so that what must be cold or unspent still is. */
function prepare(plan: Plan, round: Round): Promise<Load[]> {
  const names = round === 'together' ? LOADS : [round];
  return Promise.all(names.flatMap((name) => PREPARE[name]).map((each) => each(plan, round !== 'together')));
}

async function run(load: Load, until: number): Promise<Section> {
  const findings = await load
    .run(until)
    .catch((error: Error) => [checked('The load', 'broke off', `${error.message} ${error.cause ?? ''}`.trim(), false)]);
  return { title: load.title, findings };
}

const [plan] = (await once(process, 'message')) as [Plan];
process.on('disconnect', () => process.exit());
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
const rounds = await Promise.all(plan.rounds.map(async (round) => ({ round, loads: await prepare(plan, round) })));
process.send?.('ready');

for (const { round, loads } of rounds) {
  await once(process, 'message');
  const until = performance.now() + secondsOf(round, plan.seconds) * 1000;
  for (const load of loads) await load.begin?.();
  process.send?.(await Promise.all(loads.map((load) => run(load, until))));
}
