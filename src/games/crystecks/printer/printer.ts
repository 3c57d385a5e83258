import type { FastifyInstance } from 'fastify';
import type { Belongings } from '../../../players/belongings.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import type { DraftSource } from './draft-source.ts';
import type { Press } from './press.ts';

export interface Printer {
  readonly drafts: DraftSource & Belongings;
  addRoutes(app: FastifyInstance): void;
}

export function openPrinter(_needs: ExtensionNeeds, _press: Press): Printer {
  const nothing = async (): Promise<undefined> => undefined;
  return {
    drafts: { find: nothing, has: async () => false, move: nothing, sweep: nothing, idle: nothing },
    addRoutes() {},
  };
}
