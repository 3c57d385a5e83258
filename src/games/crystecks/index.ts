import { type Listing, listing } from '../../web/presenter.ts';
import { showDeck } from './decks/picker.ts';
import { crystecksExtension } from './extension.ts';
import { crystecks } from './rules/game.ts';
import { SET_TOOLS } from './sets/tools.ts';
import { crystecksEn } from './texts/en.ts';
import { crystecksSr } from './texts/sr.ts';
import { crystecksPresenter } from './web/presenter.ts';

export const crystecksListing: Listing = listing({
  game: crystecks,
  presenter: { ...crystecksPresenter, showLoadout: showDeck },
  extend: crystecksExtension,
  tools: SET_TOOLS,
  texts: { english: crystecksEn, serbian: crystecksSr },
  worker: new URL('./worker.ts', import.meta.url),
});
