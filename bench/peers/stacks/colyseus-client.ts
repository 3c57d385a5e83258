import type { Room } from '@colyseus/sdk';
import type { OpenMatch } from '../stack.ts';
import { type SeatState, TableState } from './colyseus-state.ts';
import { type Client, chooseMove, PeerMatch } from './peer-match.ts';

const SEATS = 4;

// The SDK then falls back on `ws`, which every other client uses and which is leaner than Node's own.
Reflect.deleteProperty(globalThis, 'WebSocket');
const sdk = await import('@colyseus/sdk');

export const openMatch: OpenMatch = async (url, random) => {
  const lobby = new sdk.Client(url);
  // Given the schema, a client need not build classes of its own from the server's description.
  const first = await lobby.create('lora', {}, TableState);
  const clients = [await clientIn(first, 0)];
  while (clients.length < SEATS) {
    clients.push(await clientIn(await lobby.joinById(first.roomId, {}, TableState), clients.length));
  }
  return new PeerMatch(clients, random);
};

async function clientIn(room: Room<unknown, TableState>, index: number): Promise<Client> {
  if (room.state.moves === undefined) await new Promise((resolve) => room.onStateChange.once(resolve));
  room.reconnection.enabled = false;
  const { state } = room;
  if (state.seats.some(({ cards }, each) => Boolean(cards) !== (each === index))) {
    throw new Error('A player must see their own hand, and no other');
  }
  const mine = state.seats[index] as SeatState;
  const client: Client = {
    moves: state.moves,
    onChange: () => undefined,
    choose: (random) => chooseMove({ seat: index + 1, turn: state.turn, ready: mine.ready, legal: mine.legal }, random),
    send: (move) => room.send('play', move),
  };
  room.onStateChange(() => {
    client.moves = state.moves;
    client.onChange();
  });
  return client;
}
