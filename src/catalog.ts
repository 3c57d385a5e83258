import { lora } from './games/lora/game.ts';
import { loraPresenter } from './web/lora/presenter.ts';
import { type Listing, listing } from './web/presenter.ts';

/** The one list of games. The first is the front door. */
export const CATALOG: readonly Listing[] = [listing(lora, loraPresenter)];
