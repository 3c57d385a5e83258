import type { Random } from '../../src/core/random.ts';
import { within } from './lifetime.ts';
import type { Player } from './player.ts';
import { isRefusal, type Move } from './screen.ts';
import { seatFour } from './seating.ts';

/** Every game has more: 24 deals of 32 cards, four layouts of 29 or more, and four readies after each deal. */
export const FEWEST_MOVES = 990;

const MOVE_MS = 10_000;

interface Flight {
  readonly move: Move;
  readonly sentAt: number;
  readonly unseenBy: Set<Player>;
  land(ms: number): void;
}

/** Connected players who make one move at a time, and time it to the last screen. */
export class Table {
  readonly players: readonly Player[];
  readonly #random: Random;
  #flight: Flight | undefined;

  static async open(url: string, random: Random): Promise<Table> {
    const table = new Table(await seatFour(url), random);
    await table.connect();
    return table;
  }

  constructor(players: readonly Player[], random: Random) {
    this.players = players;
    this.#random = random;
    for (const player of players) player.onFrame = (frame) => this.#see(player, frame);
  }

  get isWaiting(): boolean {
    return this.#flight !== undefined;
  }

  get isFinished(): boolean {
    return this.players.every(({ screen }) => screen.phase === 'finished');
  }

  async connect(): Promise<void> {
    const connected = await Promise.all(this.players.map((player) => player.connect()));
    if (connected.includes(false)) throw new Error('A socket closed before its snapshot');
  }

  /** Resolves with the milliseconds from the send to the last screen. A move nobody sees never does. */
  move(): Promise<number> {
    const mover = this.players.find(({ screen }) => screen.prompt);
    const move = mover?.screen.chooseMove(this.#random);
    if (!mover || !move) throw new Error('Nobody has a decision');
    return new Promise((land) => {
      this.#flight = { move, land, unseenBy: new Set(this.players), sentAt: performance.now() };
      mover.send(move);
    });
  }

  /** As fast as the server answers, stopping early at the end of the game. */
  async play(moves: number): Promise<void> {
    for (let made = 0; made < moves && !this.isFinished; made++) await within(MOVE_MS, 'a move', this.move());
  }

  leave(): void {
    for (const player of this.players) player.leave();
  }

  #see(player: Player, frame: string): void {
    const flight = this.#flight;
    if (!flight || !shows(flight.move, player, frame)) return;
    flight.unseenBy.delete(player);
    if (flight.unseenBy.size > 0) return;
    this.#flight = undefined;
    flight.land(performance.now() - flight.sentAt);
  }
}

function shows(move: Move, { screen }: Player, frame: string): boolean {
  if (move.event === 'play_card') return frame.includes('data-centre') && screen.hasInCentre(move.card);
  if (move.event === 'pass') return frame.includes('data-turn=');
  // No hook says who is ready, so any news other than a refusal or a change of presence counts.
  return !isRefusal(frame) && (!frame.includes('data-presence=') || frame.includes('data-phase='));
}
