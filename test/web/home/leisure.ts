import { CATALOG } from '../../../src/catalog.ts';
import type { Fields, Game, MannerName } from '../../../src/core/game.ts';
import type { Listing } from '../../../src/web/presenter.ts';

const frontDoor = CATALOG[0] as Listing;

/** Lora with a `manner` option, which gives every way of playing real pages and texts with no other game's rules. */
export const ANY_MANNER: readonly Listing[] = [
  {
    ...frontDoor,
    game: {
      ...frontDoor.game,
      parseOptions: (input) => ({ ...(frontDoor.game.parseOptions(input) as Fields), manner: input.manner }),
      manner: (options) => ((options as Fields).manner as MannerName | undefined) ?? 'together',
      timer: () => undefined,
    } satisfies Game,
  },
];

export const AT_LEISURE = { manner: 'leisure' };
export const PUBLIC = { public: 'on' };
