import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Translate } from '../../i18n/translate.ts';
import type { Pages } from './pages.ts';

// Fastify answers these two kinds of request before any hook has run, and in JSON.

const STATUSES: Readonly<Record<string, number>> = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

/** A URL that the router cannot read goes round again as one that leads nowhere, past the usual guards. */
export function rerouteBadUrl(_: Error, request: FastifyRequest, reply: FastifyReply): void {
  request.raw.url = '/not-found';
  request.server.routing(request.raw, reply.raw);
}

export function refuseBadHttp({ code = '' }: NodeJS.ErrnoException, socket: Socket, pages: Pages, t: Translate): void {
  if (socket.writable) {
    const status = STATUSES[code] ?? 400;
    const body = pages.anonymous('bad-request', t);
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      'Connection: close',
      'Content-Type: text/html; charset=utf-8',
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}
