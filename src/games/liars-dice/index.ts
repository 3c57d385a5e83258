import { type Listing, listing } from '../../web/presenter.ts';
import { liarsDice } from './rules/game.ts';
import { liarsDiceEn } from './texts/en.ts';
import { liarsDiceSr } from './texts/sr.ts';
import { liarsDicePresenter } from './web/presenter.ts';

export const liarsDiceListing: Listing = listing({
  game: liarsDice,
  presenter: liarsDicePresenter,
  texts: { english: liarsDiceEn, serbian: liarsDiceSr },
});
