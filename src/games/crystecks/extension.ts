import { refuse } from '../../core/result.ts';
import { together } from '../../players/belongings.ts';
import type { Extension, ExtensionNeeds } from '../../web/extension.ts';
import { addDeckRoutes } from './decks/deck-routes.ts';
import { deckField } from './decks/picker.ts';
import { addSetRoutes } from './decks/set-routes.ts';
import { Shelves } from './decks/shelves.ts';
import { addLabRoutes } from './lab/routes.ts';
import { openPrinter } from './printer/printer.ts';

export function crystecksExtension(needs: ExtensionNeeds): Extension {
  const shelves = new Shelves(needs.retention);
  const printer = openPrinter(needs, { printersOf: async () => 1, print: async () => refuse('not-saved') });
  return {
    belongings: together([shelves, printer.drafts]),
    loadouts: deckField(shelves),
    addRoutes(app) {
      addDeckRoutes(app, shelves, needs);
      addSetRoutes(app, needs.pages);
      printer.addRoutes(app);
      addLabRoutes(app, printer.drafts, needs);
    },
  };
}
