import type { Extension, ExtensionNeeds } from '../../../web/extension.ts';
import { addDeckRoutes } from './deck-routes.ts';
import { deckField } from './picker.ts';
import { addSetRoutes } from './set-routes.ts';
import { Shelves } from './shelves.ts';

export function deckExtension(needs: ExtensionNeeds): Extension {
  const shelves = new Shelves(needs.retention);
  return {
    belongings: shelves,
    loadouts: deckField(shelves),
    addRoutes(app) {
      addDeckRoutes(app, shelves, needs);
      addSetRoutes(app, needs.pages);
    },
  };
}
