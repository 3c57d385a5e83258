import { forwardedFor } from './addresses.ts';
import { Player } from './player.ts';

const GUESTS = ['Đorđe', 'Љиљана', 'Vuk'];

/** Four players at a new table, in seat order and not yet connected. */
export async function seatFour(url: string, newAddress?: () => string): Promise<Player[]> {
  const host = await submit(`${url}/matches`, { nickname: 'Mila' }, newAddress?.());
  const players = [host];
  for (const nickname of GUESTS) {
    players.push(await submit(`${url}/join`, { code: codeOf(host), nickname }, newAddress?.()));
  }
  return players;
}

/** One player against three experts, and a spectator. Neither is connected yet. */
export async function seatWithExperts(url: string): Promise<[Player, Player]> {
  const player = await submit(`${url}/play`, { level: 'expert' });
  return [player, new Player(player.tableUrl, '')];
}

export function codeOf({ tableUrl }: Player): string {
  return tableUrl.slice(tableUrl.lastIndexOf('/') + 1);
}

export async function submit(url: string, form: Record<string, string>, address?: string): Promise<Player> {
  const headers = forwardedFor(address);
  const response = await fetch(url, { method: 'POST', headers, body: new URLSearchParams(form), redirect: 'manual' });
  await response.arrayBuffer();
  const location = response.headers.get('location');
  if (response.status !== 303 || !location) throw new Error(`POST ${url} answered ${response.status}`);
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return new Player(new URL(location, url).href, cookies.join('; '), address);
}
