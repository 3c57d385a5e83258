// The floor: no game, no sessions and no heartbeat. Any frame sends 100 bytes to the sockets on the same path.
import { type WebSocket, WebSocketServer } from 'ws';
import { announce, HOST } from './announce.ts';

const NEWS = 'x'.repeat(100);

const tables = new Map<string | undefined, WebSocket[]>();
const server: WebSocketServer = new WebSocketServer({ host: HOST, port: 0 }, () => announce(server.address()));

server.on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? [];
  tables.set(url, table);
  table.push(socket);
  socket.on('message', () => {
    for (const each of table) each.send(NEWS);
  });
});
