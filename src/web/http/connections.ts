import type { IncomingMessage, Server, ServerResponse } from 'node:http';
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
 * Keeps connections from taking the descriptors that a move needs. Past the limit, the connection that has been idle
 * longest is closed, or else the oldest request. A table's socket never is. `spare` is told how many
 * descriptors the connections leave. It returns a function that counts one made by this server.
 */
export function limitConnections(
  server: Server,
  most: number,
  log: Log,
  spare?: (descriptors: number) => void,
): (made: Socket) => void {
  const [idle, asking, upgraded] = [new Set<Socket>(), new Set<Socket>(), new Set<Socket>()];
  const forget = (socket: Socket): boolean => idle.delete(socket) || asking.delete(socket) || upgraded.delete(socket);
  const room = (): number => most - idle.size - asking.size - upgraded.size;
  const closed = (socket: Socket): void => {
    forget(socket);
    spare?.(room());
  };
  let hasWarned = false;

  server.on('connection', (socket: Socket) => {
    const [leastNeeded = socket] = idle.size > 0 ? idle : asking;
    idle.add(socket);
    socket.on('close', () => closed(socket));
    spare?.(room());
    if (room() >= 0) return;
    forget(leastNeeded);
    leastNeeded.destroy();
    if (!hasWarned) log.error({ most }, 'too many connections for the limit on open files: raise it with ulimit -n');
    hasWarned = true;
  });
  server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    if (idle.delete(socket)) asking.add(socket);
    response.on('finish', () => asking.delete(socket) && idle.add(socket));
  });
  server.on('upgrade', ({ socket }: IncomingMessage) => forget(socket) && upgraded.add(socket));
  return (made) => void upgraded.add(made.on('close', () => closed(made)));
}
