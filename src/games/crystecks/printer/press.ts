import type { Result } from '../../../core/result.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { DeckRefusal } from '../decks/refusals.ts';
import type { SetContent } from '../rules/cards/card.ts';

/** What the Set Printer needs of a player's wallet. */
export interface Press {
  printersOf(player: PlayerId): Promise<number>;
  /** The set's id, if the player has it already. */
  printedAs(player: PlayerId, content: SetContent): Promise<string | undefined>;
  /** Uses up a printer and gives the set's id. Printing the same legal set again uses up nothing. */
  print(player: PlayerId, content: SetContent): Promise<Result<string, DeckRefusal>>;
}
