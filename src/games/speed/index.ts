import { type Listing, listing } from '../../web/presenter.ts';
import { speed } from './rules/game.ts';
import { speedEn } from './texts/en.ts';
import { speedSr } from './texts/sr.ts';
import { speedPresenter } from './web/presenter.ts';

export const speedListing: Listing = listing({
  game: speed,
  presenter: speedPresenter,
  texts: { english: speedEn, serbian: speedSr },
});
