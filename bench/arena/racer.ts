import type { Random } from '../../src/core/random.ts';
import { KEYS } from '../../src/games/hover-duel/sim/craft.ts';
import { Player } from '../driver/player.ts';
import { codeOf, submit } from '../driver/seating.ts';

/** A person changes keys about six times a second. */
export function nextChangeMs(random: Random): number {
  return 40 + random(260);
}

/** Mostly forwards, and firing now and then. */
export function anyKeys(random: Random): number {
  const pedal = random(8) ? KEYS.throttle : KEYS.brake;
  return pedal | ([0, KEYS.left, KEYS.right][random(3)] as number) | (random(6) ? 0 : KEYS.fire);
}

/** Two people, or one against a bot of this level. They are not connected yet, and reach the table at `via`. */
export async function seatRacers(url: string, level: string | undefined, via = url): Promise<Player[]> {
  const form = { game: 'hover-duel', nickname: 'Mila', rounds: '5', map: 'all' };
  const host = await submit(`${url}/${level ? 'play' : 'matches'}`, { ...form, ...(level && { level }) });
  const guests = level ? [] : [await submit(`${url}/join`, { code: codeOf(host), nickname: 'Vuk' })];
  return [host, ...guests].map(({ tableUrl, cookie }) => keptPlaying(new Player(tableUrl.replace(url, via), cookie)));
}

/** It is ready for every duel at once, and asks for every rematch. */
function keptPlaying(player: Player): Player {
  let answered: string | undefined;
  player.onFrame = (frame) => {
    const prompt = /name="prompt" value="([^"]+)"/.exec(frame)?.[1];
    if (prompt && prompt !== answered) player.send({ event: 'ready', prompt });
    answered = prompt ?? answered;
    if (frame.includes('data-phase="finished"')) player.send({ event: 'rematch' });
  };
  return player;
}
