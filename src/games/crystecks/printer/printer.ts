import type { FastifyInstance } from 'fastify';
import type { Belongings } from '../../../players/belongings.ts';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import type { DraftSource } from './draft-source.ts';
import { Drafts } from './drafts.ts';
import type { Press } from './press.ts';
import { Desk } from './routes/desk.ts';
import { addFormRoutes } from './routes/forms.ts';
import { addLiveRoutes } from './routes/live.ts';
import { addPrintRoutes } from './routes/printing.ts';

export interface Printer {
  readonly drafts: DraftSource & Belongings;
  addRoutes(app: FastifyInstance): void;
}

export function openPrinter(needs: ExtensionNeeds, press: Press): Printer {
  const desk = new Desk(new Drafts(needs.retention), needs);
  return {
    drafts: desk.drafts,
    addRoutes(app) {
      addFormRoutes(app, desk);
      addLiveRoutes(app, desk);
      addPrintRoutes(app, desk, press);
    },
  };
}
