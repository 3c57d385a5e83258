// Three ways in which one person can write to storage without end.
import { newAddress } from '../../driver/addresses.ts';
import { isRefusal } from '../../driver/screen.ts';
import { codeOf, submit } from '../../driver/seating.ts';
import { journalPath } from '../archive.ts';
import type { Load } from '../findings.ts';
import type { Plan } from '../plan.ts';
import { request } from '../request.ts';
import { Caller } from './caller.ts';
import { looping } from './looping.ts';

export async function lobbyLoop({ url, dataDir }: Plan): Promise<Load> {
  const code = codeOf(await submit(`${url}/matches`, { nickname: 'Mila' }, newAddress()));
  const form = { code, nickname: 'Vuk' };
  const { tableUrl, headers } = await submit(`${url}/join`, form, newAddress());
  return looping('Leaving and joining a lobby', journalPath(dataDir, code), async () => {
    const answers = [await request(`${tableUrl}/leave`, headers, {}), await request(`${url}/join`, headers, form)];
    const statuses = answers.map(({ status }) => status);
    if (statuses.includes(429)) return true;
    if (statuses.some((status) => status >= 400)) throw new Error(`Leave and join answered ${statuses.join(' and ')}`);
    return false;
  });
}

export async function diceLoop(plan: Plan): Promise<Load> {
  const { caller, journal } = await sitWithBots(plan, 'liars-dice');
  return looping(
    "Calling it a day and a rematch, in Liar's Dice",
    journal,
    async () => {
      for (const [event, phase] of [
        ['call_it_a_day', 'playing'],
        ['rematch', 'finished'],
      ] as const) {
        await caller.connect();
        if (caller.phase === phase && (await caller.send(event, () => caller.phase !== phase))) return true;
      }
      return false;
    },
    () => caller.drop(),
  );
}

export async function speedLoop(plan: Plan): Promise<Load> {
  const { caller, journal } = await sitWithBots(plan, 'speed');
  return looping('Connecting, ready and dropping, in Speed', journal, async () => {
    await caller.connect();
    const { snapshot } = caller;
    // If the last drop has not been noticed yet, the seat is still ready, and saying so again would earn a notice.
    const refused = isRefusal(snapshot) || (snapshot.includes('value="ready"') && (await caller.send('ready')));
    caller.drop();
    return refused;
  });
}

async function sitWithBots({ url, dataDir }: Plan, game: string): Promise<{ caller: Caller; journal: string }> {
  const player = await submit(`${url}/play`, { game, level: 'easy' }, newAddress());
  return { caller: new Caller(player), journal: journalPath(dataDir, codeOf(player)) };
}
