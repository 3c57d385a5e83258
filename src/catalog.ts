import { liarsDice } from './games/liars-dice/game.ts';
import { lora } from './games/lora/game.ts';
import { speed } from './games/speed/game.ts';
import { liarsDicePresenter } from './web/liars-dice/presenter.ts';
import { loraPresenter } from './web/lora/presenter.ts';
import { type Listing, listing } from './web/presenter.ts';
import { speedPresenter } from './web/speed/presenter.ts';

/** The one list of games. The first is the front door. */
export const CATALOG: readonly Listing[] = [
  listing(lora, loraPresenter),
  listing(speed, speedPresenter),
  listing(liarsDice, liarsDicePresenter),
];
