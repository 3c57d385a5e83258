import { newAddress } from '../../driver/addresses.ts';
import { eventually } from '../../driver/lifetime.ts';
import { Player } from '../../driver/player.ts';
import { seatFour } from '../../driver/seating.ts';
import { type Load, none } from '../findings.ts';
import type { Plan } from '../plan.ts';

const SPECTATORS = 400;
/** Long enough for a server that gathers arrivals to announce the last of them. */
const SILENCE_MS = 1500;
const SETTLE_MS = 20_000;

/** Nobody moves at this table, so every frame is due to an arrival. */
export async function spectators({ url }: Plan): Promise<Load> {
  const players = await seatFour(url, newAddress);
  for (const player of players) await player.connect();
  const { tableUrl } = players[0] as Player;
  return {
    title: `${SPECTATORS} spectators arrive at one table`,
    async run() {
      const crowd = Array.from({ length: SPECTATORS }, () => new Player(tableUrl, '', newAddress()));
      const everyone = [...players, ...crowd];
      const frames = { players: 0, spectators: 0 };
      let lastAt = 0;
      const counter = (whose: keyof typeof frames) => (): void => {
        frames[whose]++;
        lastAt = performance.now();
      };
      for (const player of players) player.onFrame = counter('players');
      for (const spectator of crowd) spectator.onFrame = counter('spectators');
      try {
        await Promise.all(crowd.map((spectator) => spectator.connect()));
        await eventually(SETTLE_MS, () => performance.now() - lastAt > SILENCE_MS);
        return [
          { name: 'Frames, snapshots included', value: frames.players + frames.spectators },
          { name: 'Of those, to the four players', value: frames.players },
          none('Sockets turned away or dropped', everyone.filter((each) => !each.isConnected).length),
        ];
      } finally {
        for (const each of everyone) each.leave();
      }
    },
  };
}
