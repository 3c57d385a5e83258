import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Log } from '../../core/log.ts';

/** For journals, documents, bot workers and Node's own use. */
const SPARE_DESCRIPTORS = 128;

/** As many as the limit on open files leaves room for. Windows has no such limit. */
export function mostConnections(): number {
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: number | 'unlimited' } } };
  const limit = Number(userLimits?.open_files.soft) || Infinity;
  return Math.max(limit - SPARE_DESCRIPTORS, limit / 2);
}

/**
 * Keeps connections from taking the descriptors that a move needs. Past the limit, the connection that has gone longest
 * without a request is closed. A table's socket never is.
 */
export function limitConnections(server: Server, most: number, log: Log): void {
  const plain = new Set<Socket>();
  const upgraded = new Set<Socket>();
  let hasWarned = false;

  server.on('connection', (socket: Socket) => {
    plain.add(socket);
    socket.on('close', () => plain.delete(socket) || upgraded.delete(socket));
    if (plain.size + upgraded.size <= most) return;
    const [idlest = socket] = plain;
    plain.delete(idlest);
    idlest.destroy();
    if (!hasWarned) log.error({ most }, 'too many connections for the limit on open files: raise it with ulimit -n');
    hasWarned = true;
  });
  server.on('request', ({ socket }: IncomingMessage) => plain.delete(socket) && plain.add(socket));
  server.on('upgrade', ({ socket }: IncomingMessage) => plain.delete(socket) && upgraded.add(socket));
}
