import type { Random } from '../../src/core/random.ts';
import { eventually } from './lifetime.ts';
import type { Player } from './player.ts';
import { seatWithExperts } from './seating.ts';
import type { Server } from './server.ts';
import { Table } from './table.ts';

const TURN_MS = 30_000;

/** One scripted person against three experts, with a spectator for a second screen. */
export class BotTable extends Table {
  readonly #person: Player;
  readonly #random: Random;

  static override async open(url: string, random: Random): Promise<BotTable> {
    const table = new BotTable(await seatWithExperts(url), random);
    await table.connect();
    return table;
  }

  private constructor(screens: [Player, Player], random: Random) {
    super(screens, random);
    [this.#person] = screens;
    this.#random = random;
  }

  /** Whether the person has a card to play or must pass. Being ready does not count, since the bots' frames look alike. */
  get isOnTurn(): boolean {
    const { prompt, turn } = this.#person.screen;
    return prompt !== undefined && turn !== '';
  }

  /** Makes so many of the person's moves, untimed, and waits each time for the bots to answer. */
  async playAhead(moves: number): Promise<void> {
    const { screen } = this.#person;
    for (let made = 0, answered: string | undefined; ; made++) {
      const asked = await eventually(TURN_MS, () => screen.prompt !== undefined && screen.prompt !== answered);
      if (!asked) throw new Error('The bots never gave the turn back');
      if (made === moves) return;
      answered = screen.prompt;
      this.#person.send(screen.chooseMove(this.#random) as object);
    }
  }
}

export async function searchesOf(server: Server): Promise<{ searched: number; fallback: number }> {
  const count = (outcome: string): Promise<number> => server.metric(`lora_bot_searches_total{outcome="${outcome}"}`);
  return { searched: await count('searched'), fallback: await count('fallback') };
}
