import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { OpenMatch } from '../stack.ts';
import { type Client, PeerMatch } from './peer-match.ts';

const SEATS = [0, 1, 2, 3];

export const openMatch: OpenMatch = async (url, random) => {
  const address = `${url.replace('http', 'ws')}/${randomUUID()}`;
  return new PeerMatch(await Promise.all(SEATS.map((seat) => connect(address, seat))), random);
};

async function connect(address: string, seat: number): Promise<Client> {
  const socket = new WebSocket(address, { perMessageDeflate: false });
  const client: Client = {
    moves: 0,
    onChange: () => undefined,
    choose: () => (client.moves % SEATS.length === seat ? { event: 'play_card', card: 'QH' } : undefined),
    send: (move) => socket.send(JSON.stringify(move)),
  };
  socket.on('message', () => {
    client.moves++;
    client.onChange();
  });
  await once(socket, 'open');
  return client;
}
