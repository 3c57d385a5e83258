import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sleepUntil } from '../clock.ts';
import { checked, type Load } from '../findings.ts';
import type { Plan } from '../plan.ts';

const CONNECTIONS = 1000;
/** All at once, they would overflow the server's backlog and wait in the kernel instead. */
const BATCH = 50;
const BATCH_GAP_MS = 20;
const ACCEPT_MS = 500;
/** Every table moves at least twice meanwhile. */
const SHORTEST_HOLD_MS = 2500;

export function idleConnections({ url }: Plan): Load {
  const { hostname, port } = new URL(url);
  const sockets: Socket[] = [];
  let made = 0;
  return {
    title: `${CONNECTIONS} connections are opened and left idle`,
    // A full server closes its oldest plain connection for each new one, so a later flood would cut the other loads short.
    async begin() {
      while (sockets.length < CONNECTIONS) {
        const socket = connect(Number(port), hostname, () => made++);
        // The server may reset any of them.
        sockets.push(socket.on('error', () => undefined).resume());
        if (sockets.length % BATCH === 0) await sleep(BATCH_GAP_MS);
      }
      await sleep(ACCEPT_MS);
    },
    async run(until) {
      await sleepUntil(Math.max(until, performance.now() + SHORTEST_HOLD_MS));
      const open = sockets.filter(({ readyState }) => readyState === 'open').length;
      for (const socket of sockets) socket.destroy();
      return [
        checked('Connections made', made, `all ${CONNECTIONS}`, made === CONNECTIONS),
        { name: 'Left open by the server', value: open },
      ];
    },
  };
}
