import type { Random } from '../../src/core/random.ts';
import { eventually, within } from '../driver/lifetime.ts';
import type { Player } from '../driver/player.ts';
import { isRefusal } from '../driver/screen.ts';
import { codeOf, submit } from '../driver/seating.ts';

const MOVE_MS = 10_000;
const SLOT = /id="slot-(\d)"[^>]*>(?:<button [^>]*value="(\w\w)"[^>]*data-fits="(\d))?/g;
const CALL = /id="call".*?<\/div>/;

interface Move {
  readonly event: string;
  readonly card?: string;
  readonly pile?: string | undefined;
}

export interface Timed {
  readonly event: string;
  readonly ms: number;
}

/** What one page offers, read from its hooks by string matching. */
class Racer {
  readonly player: Player;
  prompt: string | undefined;
  missesSomeone = false;
  readonly #plays = new Map<string | undefined, Move>();
  #button: string | undefined;
  #rematch = false;

  constructor(player: Player) {
    this.player = player;
  }

  get offers(): Move[] {
    if (this.#rematch) return [{ event: 'rematch' }];
    return this.#button ? [{ event: this.#button }] : [...this.#plays.values()];
  }

  read(frame: string): void {
    for (const [, slot, card, pile] of frame.matchAll(SLOT)) {
      if (card) this.#plays.set(slot, { event: 'play_card', card, pile });
      else this.#plays.delete(slot);
    }
    const call = CALL.exec(frame)?.[0];
    if (call) {
      this.prompt = /name="prompt" value="([^"]+)"/.exec(call)?.[1];
      this.#button = /name="event" value="(\w+)"/.exec(call)?.[1];
    }
    if (frame.includes('id="rematch"')) this.#rematch = frame.includes('value="rematch" aria-disabled="false"');
    if (frame.includes('data-presence=')) this.missesSomeone = frame.includes('data-presence="away"');
  }
}

/** Two connected players who make one move at a time, and time it to the last screen. */
export class SpeedTable {
  readonly #racers: readonly Racer[];
  readonly #random: Random;
  #see: (racer: Racer, frame: string) => void = () => undefined;

  static async open(url: string, random: Random): Promise<SpeedTable> {
    const host = await submit(`${url}/matches`, { game: 'speed', nickname: 'Mila' });
    const guest = await submit(`${url}/join`, { code: codeOf(host), nickname: 'Đorđe' });
    const table = new SpeedTable([host, guest], random);
    const connected = (await host.connect()) && (await guest.connect());
    // News of an arrival would otherwise be taken for the answer to the first move.
    const settled = connected && (await eventually(MOVE_MS, () => !table.#racers.some((racer) => racer.missesSomeone)));
    if (!settled) throw new Error('The two players never saw each other');
    return table;
  }

  private constructor(players: readonly Player[], random: Random) {
    this.#racers = players.map((player) => new Racer(player));
    this.#random = random;
    for (const racer of this.#racers) {
      racer.player.onFrame = (frame) => {
        racer.read(frame);
        this.#see(racer, frame);
      };
    }
  }

  get players(): Player[] {
    return this.#racers.map(({ player }) => player);
  }

  /** Plays one card, after whatever readies, flips and rematch votes have to come first. */
  async playCard(): Promise<Timed[]> {
    const made: Timed[] = [];
    while (made.at(-1)?.event !== 'play_card') made.push(await within(MOVE_MS, 'a move in Speed', this.#move()));
    return made;
  }

  #move(): Promise<Timed> {
    const offers = this.#racers.flatMap((racer) => racer.offers.map((move) => ({ racer, move })));
    const offer = offers[this.#random(offers.length)];
    if (!offer) throw new Error('Neither page offers a move');
    const { racer: mover, move } = offer;
    const unseenBy = new Set(this.#racers);
    return new Promise((land, fail) => {
      const sentAt = performance.now();
      this.#see = (racer, frame) => {
        if (isRefusal(frame)) fail(new Error(`${JSON.stringify(move)} was refused: ${frame}`));
        else if (shows(move, frame)) unseenBy.delete(racer);
        if (unseenBy.size === 0) land({ event: move.event, ms: performance.now() - sentAt });
      };
      mover.player.send({ ...move, prompt: mover.prompt });
    });
  }
}

/** With no pauses, the card that ends a deal is answered by the next deal. */
function shows({ card }: Move, frame: string): boolean {
  return !card || frame.includes(`data-card="${card}"`) || frame.includes('data-stage=');
}
