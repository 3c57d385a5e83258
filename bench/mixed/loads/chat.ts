import { setTimeout as sleep } from 'node:timers/promises';
import { newAddress } from '../../driver/addresses.ts';
import { eventually } from '../../driver/lifetime.ts';
import type { Player } from '../../driver/player.ts';
import { seatFour } from '../../driver/seating.ts';
import type { Load } from '../findings.ts';
import type { Plan } from '../plan.ts';

const LOG_LINES = 40;
const CHARACTERS = 200;
/** A player may say five things at once, and then one every two seconds. */
const ROUNDS_AT_ONCE = 5;
const ROUND_GAP_MS = 2100;
const HEARD_MS = 20_000;

/** Four players who speak in turn, at the greatest length and in characters of four bytes. */
class Talk {
  readonly players: readonly Player[];
  said = 0;
  /** Heartbeats are left out. */
  bytes = 0;
  #mark = '';
  readonly #unheardBy = new Set<Player>();

  constructor(players: readonly Player[]) {
    this.players = players;
    for (const player of players) {
      player.onFrame = (frame) => {
        this.bytes += frame.length;
        if (frame.includes(this.#mark)) this.#unheardBy.delete(player);
      };
    }
  }

  async round(): Promise<void> {
    for (const speaker of this.players) {
      this.#mark = `remark ${++this.said}:`;
      for (const player of this.players) this.#unheardBy.add(player);
      speaker.send({ event: 'chat', text: this.#mark + '🙂'.repeat(CHARACTERS - this.#mark.length) });
      if (!(await eventually(HEARD_MS, () => this.#unheardBy.size === 0))) throw new Error('A message never arrived');
    }
  }
}

export async function chat({ url }: Plan): Promise<Load> {
  const talk = new Talk(await seatFour(url, newAddress));
  for (const player of talk.players) await player.connect();
  for (let round = 1; talk.said < LOG_LINES; round++) {
    await talk.round();
    if (round >= ROUNDS_AT_ONCE) await sleep(ROUND_GAP_MS);
  }
  return {
    title: `Chat at a table that has heard ${LOG_LINES} long messages`,
    async run(until) {
      talk.bytes = 0;
      await talk.round();
      while (performance.now() + ROUND_GAP_MS < until) {
        await sleep(ROUND_GAP_MS);
        await talk.round();
      }
      for (const player of talk.players) player.leave();
      const messages = talk.said - LOG_LINES;
      return [
        { name: `Messages of ${CHARACTERS} characters`, value: messages },
        { name: 'Bytes a message a socket', value: Math.round(talk.bytes / messages / talk.players.length) },
      ];
    },
  };
}
