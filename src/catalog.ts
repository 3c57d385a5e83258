import { crystecksListing } from './games/crystecks/index.ts';
import { hoverDuelListing } from './games/hover-duel/index.ts';
import { liarsDiceListing } from './games/liars-dice/index.ts';
import { loraListing, loraPadListing } from './games/lora/index.ts';
import { speedListing } from './games/speed/index.ts';
import type { Listing } from './web/presenter.ts';

/** The one list of games. The first is the front door. */
export const CATALOG: readonly Listing[] = [
  loraListing,
  speedListing,
  liarsDiceListing,
  crystecksListing,
  hoverDuelListing,
  loraPadListing,
];
