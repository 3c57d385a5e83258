import { IncomingMessage, type ServerOptions } from 'node:http';

export const REQUEST_MS = 30_000;

/** Node hands every request with an `Upgrade` header to the sockets. One that offers HTTP/2, as curl does, is a page. */
class Request extends IncomingMessage {
  declare asksToUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksToUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(asked: boolean) {
    this.asksToUpgrade = asked;
  }
}

/** By default Node looks for stalled requests only every 30 s, and gives a body the headers' longer time. */
export function serverOptions(requestMs: number): ServerOptions {
  return {
    IncomingMessage: Request,
    requestTimeout: requestMs,
    headersTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(requestMs / 60),
  };
}
