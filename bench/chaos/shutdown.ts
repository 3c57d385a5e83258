import { once } from 'node:events';
import { connect } from 'node:net';
import { seeded } from '../../src/core/random.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, heading, ms } from '../driver/report.ts';
import { startServer } from '../driver/server.ts';
import { Table } from '../driver/table.ts';

const LIMIT_MS = 2000;

export async function measureShutdown(): Promise<void> {
  heading('Shutting down, with sockets that have gone silent and a request half sent');
  const server = await startServer({ dataDir: scratchFolder() });
  const halfSent = connect(server.port, '127.0.0.1').on('error', () => undefined);
  await once(halfSent, 'connect');
  halfSent.write('GET / HTTP/1.1\r\n');
  const table = await Table.open(server.url, seeded(1));
  await table.play(4);
  for (const { socket } of table.players) socket?.pause();

  const began = performance.now();
  const code = await server.stop('SIGTERM');
  const took = performance.now() - began;
  check('SIGTERM to exit', ms(took), `within ${LIMIT_MS} ms`, took <= LIMIT_MS);
  check('Exit code', `${code}`, 'must be 0', code === 0);
  table.leave();
  halfSent.destroy();
}
