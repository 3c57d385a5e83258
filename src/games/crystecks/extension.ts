import { together } from '../../players/belongings.ts';
import type { Extension, ExtensionNeeds } from '../../web/extension.ts';
import { payFor } from './collection/earnings.ts';
import { pressOf } from './collection/press.ts';
import { addShopRoutes } from './collection/shop-routes.ts';
import { NEW_WALLET } from './collection/wallet.ts';
import { Wallets } from './collection/wallets.ts';
import { addDeckRoutes } from './decks/deck-routes.ts';
import { deckField } from './decks/picker.ts';
import { Shelves } from './decks/shelves.ts';
import { addLabRoutes } from './lab/routes.ts';
import { openPrinter } from './printer/printer.ts';
import { lensOf } from './sets/lens.ts';
import { PrintedSets } from './sets/printed-sets.ts';
import { addSetRoutes } from './sets/set-routes.ts';
import { addUploadRoutes } from './sets/upload-routes.ts';

export function crystecksExtension(needs: ExtensionNeeds): Extension {
  const { retention, random } = needs;
  const sets = new PrintedSets(retention);
  const [shelves, wallets] = [new Shelves(retention), new Wallets(retention, sets)];
  const printer = openPrinter(needs, pressOf(wallets, sets, random));
  const stores = { shelves, wallets, sets };
  const belongings = together([wallets, shelves, printer.drafts]);
  return {
    belongings: {
      ...belongings,
      // A duel that is paid later would pay the browser that was left.
      move: (player, heir) => needs.catchUp(player).then(() => belongings.move(player, heir)),
    },
    loadouts: deckField(stores, printer.drafts, needs),
    finished: (playthrough) => payFor(playthrough, wallets),
    async lensFor(player) {
      // A wallet that cannot be read must keep nobody from their duel.
      const unread = (error: unknown): undefined => void retention.log.error({ err: error }, 'wallet unreadable');
      const wallet = (player && (await wallets.read(player).catch(unread))) || NEW_WALLET;
      const ids = wallet.sets.map(({ id }) => id);
      return lensOf(player, wallet, (await sets.withdrawals.among(ids).catch(unread)) ?? ids);
    },
    addRoutes(app) {
      for (const add of [addDeckRoutes, addSetRoutes, addUploadRoutes, addShopRoutes]) add(app, stores, needs);
      printer.addRoutes(app);
      addLabRoutes(app, printer.drafts, needs);
    },
  };
}
