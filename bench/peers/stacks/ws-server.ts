// The floor: no game, no sessions and no heartbeat. Any frame sends 100 bytes to the sockets on the same path.
// With --laden it does the least that Lora must: sends as many bytes, and first appends a line to the match's file.
import { openSync, writeFileSync } from 'node:fs';
import { type WebSocket, WebSocketServer } from 'ws';
import { announce, HOST } from './announce.ts';

const LADEN = process.argv.includes('--laden');
const FOLDER = process.argv[process.argv.indexOf('--data-dir') + 1];
const NEWS = LADEN ? Buffer.from('x'.repeat(900)) : 'x'.repeat(100);
const LINE = `${'x'.repeat(95)}\n`;

const tables = new Map<string | undefined, WebSocket[]>();
const journals = new Map<string | undefined, number>();
const server: WebSocketServer = new WebSocketServer({ host: HOST, port: 0 }, () => announce(server.address()));

server.on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? [];
  tables.set(url, table);
  table.push(socket);
  if (LADEN && !journals.has(url)) journals.set(url, openSync(`${FOLDER}${url}`, 'a'));
  socket.on('message', () => {
    if (LADEN) writeFileSync(journals.get(url) as number, LINE);
    for (const each of table) each.send(NEWS);
  });
});
