import type { FastifyRequest } from 'fastify';
import type { Eventually } from '../../core/eventually.ts';
import type { Fields } from '../../core/game.ts';
import { playerOf, textOf } from '../http/visitor.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a route that keeps something in memory between requests. All that give one name go to one server. */
    readonly home?: (request: FastifyRequest) => Eventually<string | undefined>;
  }
}

/** The options of a route whose requests go to one server for each player. */
export const BY_PLAYER = { config: { home: playerOf } };

/** The same, for each value of one of the route's parameters. */
export function byParameter(name: string): typeof BY_PLAYER {
  return { config: { home: ({ params }) => textOf((params as Fields)[name]) } };
}
