import { type Listing, listing } from '../../web/presenter.ts';
import { hoverDuel } from './rules/game.ts';
import { hoverDuelEn } from './texts/en.ts';
import { hoverDuelSr } from './texts/sr.ts';
import { hoverDuelPresenter } from './web/presenter.ts';

export const hoverDuelListing: Listing = listing({
  game: hoverDuel,
  presenter: hoverDuelPresenter,
  texts: { english: hoverDuelEn, serbian: hoverDuelSr },
});
