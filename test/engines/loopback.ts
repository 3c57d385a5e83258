import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { onTestFinished } from 'vitest';

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Browsers call their makers whatever their settings say. This proxy forwards nothing, and keeps the request lines. */
export async function startRefusingProxy(): Promise<{ port: number; refused: string[] }> {
  const refused: string[] = [];
  const server = createServer((socket) => {
    socket.on('error', () => undefined);
    socket.once('data', (request) => {
      refused.push(`${request}`.split('\r\n')[0] as string);
      socket.end('HTTP/1.1 403 Forbidden\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\nRefused');
    });
  });
  onTestFinished(() => void server.close());
  return { port: await listen(server), refused };
}
