import type { Random } from '../../../core/random.ts';
import { accept, refuse } from '../../../core/result.ts';
import type { Press } from '../printer/press.ts';
import { fileOf, SET_ID, setOf } from '../sets/file.ts';
import type { PrintedSets } from '../sets/printed-sets.ts';
import { printSet } from './trades.ts';
import { holdingOf, isAccepted, printersIn } from './wallet.ts';
import type { Wallets } from './wallets.ts';

export function pressOf(wallets: Wallets, sets: PrintedSets, random: Random): Press {
  return {
    async printersOf(player) {
      const wallet = await wallets.read(player);
      return wallet ? printersIn(wallet) : 0;
    },
    async printedAs(player, content) {
      const [wallet, id] = [await wallets.read(player), sets.idFor(fileOf(content))];
      return wallet && isAccepted(holdingOf(wallet, id)) ? id : undefined;
    },
    /** The set is stored before the printer is used up. A crash between the two leaves a set that nobody knows of. */
    async print(player, content) {
      const file = fileOf(content);
      const set = setOf(sets.idFor(file), file);
      if (!SET_ID.test(set.id)) return accept(set.id);
      if (await sets.withdrawals.has(set.id)) return refuse('set-withdrawn');
      const wallet = await wallets.read(player);
      const foreseen = wallet ? printSet(wallet, set, () => 0) : refuse('newer-format');
      if (!foreseen.ok) return foreseen;
      if (!(await sets.keep(file))) return refuse('not-saved');
      const printed = await wallets.change(player, (own) => printSet(own, set, random));
      return printed.ok ? accept(set.id) : printed;
    },
  };
}
