// Colyseus with its default transport, presence and driver. `--immediate` sends a patch after each move.
import { randomInt } from 'node:crypto';
import { type Client, Room, Server } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Random } from '../../../src/core/random.ts';
import { announce, HOST } from './announce.ts';
import { SeatState, TableState } from './colyseus-state.ts';
import { afterMove, handOf, newGame, publicViewOf, scoresOf } from './rules.ts';

const IMMEDIATE = process.argv.includes('--immediate');
/** Not `null`, which would start a 60 Hz clock for each room. */
const HARDLY_EVER_MS = 60_000;
const SEATS = 4;

const random: Random = (below) => randomInt(below);

class LoraRoom extends Room<{ state: TableState }> {
  override maxClients = SEATS;
  override state = new TableState();
  #game = newGame(random);
  readonly #seated: string[] = [];

  override onCreate(): void {
    if (IMMEDIATE) this.patchRate = HARDLY_EVER_MS;
    this.state.moves = 0;
    for (let count = 0; count < SEATS; count++) this.state.seats.push(new SeatState());
    this.#publish();
    this.onMessage('play', (client, input: unknown) => this.#play(client, input));
  }

  override onJoin(client: Client): void {
    const seat = this.#seated.push(client.sessionId);
    client.view = new StateView();
    client.view.add(this.state.seats[seat - 1] as SeatState);
  }

  #play(client: Client, input: unknown): void {
    const next = afterMove(this.#game, this.#seated.indexOf(client.sessionId) + 1, input, random);
    if (!next) return;
    this.#game = next;
    this.state.moves++;
    this.#publish();
    if (IMMEDIATE) this.broadcastPatch();
  }

  /** A schema ignores a value that it already has, so only what changed is sent. */
  #publish(): void {
    const { state } = this;
    const game = this.#game;
    const { table, seats } = publicViewOf(game);
    Object.assign(state, table);
    for (const [index, seat] of seats.entries()) {
      Object.assign(state.seats[index] as SeatState, seat, handOf(game, index + 1));
    }
    const { length } = state.scores;
    if (length < SEATS * game.records.length) state.scores.push(...scoresOf(game).slice(length));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('lora', LoraRoom);
await server.listen(0, HOST);
announce(transport.server?.address());
