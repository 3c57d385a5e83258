// Speaks socket.io's framing over a bare socket. The framework's own client keeps a Redux store for each player,
// and thousands of those would make the generator the bottleneck.
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import type { OpenMatch } from '../stack.ts';
import type { PlayerView } from './boardgame-server.ts';
import { type Client, chooseMove, PeerMatch } from './peer-match.ts';

interface State {
  readonly G: PlayerView;
  readonly _stateID: number;
}

type Event = ['sync', string, { state: State }] | ['update', string, State] | ['matchData'];

const PLAYERS = 4;
const OPENED = '0';
const PING = '2';
const PONG = '3';
const JOIN = '40/lora,';
const EVENT = '42/lora,';

export const openMatch: OpenMatch = async (url, random) => {
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const matchId = randomUUID().slice(-11);
  const clients: Client[] = [];
  // One at a time, because the first `sync` creates the match.
  for (let index = 0; index < PLAYERS; index++) clients.push(await connect(address, matchId, index));
  return new PeerMatch(clients, random);
};

function connect(address: string, matchId: string, index: number): Promise<Client> {
  const socket = new WebSocket(address, { perMessageDeflate: false });
  const playerID = String(index);
  const emit = (...event: unknown[]): void => socket.send(EVENT + JSON.stringify(event));
  let turn = 0;
  let ready = false;
  let legal = '';
  const client: Client = {
    moves: 0,
    onChange: () => undefined,
    choose: (random) => chooseMove({ seat: index + 1, turn, ready, legal }, random),
    send(move) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID } };
      emit('update', action, client.moves, matchId, playerID);
    },
  };
  const show = ({ G, _stateID }: State): void => {
    turn = G.table.turn;
    ready = G.seats[index]?.ready ?? false;
    legal = G.hand?.legal ?? '';
    client.moves = _stateID;
    client.onChange();
  };

  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data: Buffer) => {
      const packet = data.toString();
      if (packet.startsWith(EVENT)) {
        const event: Event = JSON.parse(packet.slice(EVENT.length));
        if (event[0] === 'update') show(event[2]);
        if (event[0] !== 'sync') return;
        show(event[2].state);
        resolve(client);
      } else if (packet === PING) socket.send(PONG);
      else if (packet.startsWith(JOIN)) emit('sync', matchId, playerID, undefined, PLAYERS);
      else if (packet.startsWith(OPENED)) socket.send(JOIN);
    });
  });
}
