import { type Listing, listing } from '../../web/presenter.ts';
import { loraExtension } from './extension.ts';
import { padPresenter } from './pad/presenter.ts';
import { padTexts } from './pad/texts.ts';
import { lora } from './rules/game.ts';
import { loraPad } from './rules/pad/game.ts';
import { loraEn } from './texts/en.ts';
import { loraSr } from './texts/sr.ts';
import { loraPresenter } from './web/presenter.ts';

export const loraListing: Listing = listing({
  game: lora,
  presenter: loraPresenter,
  texts: { english: loraEn, serbian: loraSr },
  worker: new URL('./worker.ts', import.meta.url),
  extend: loraExtension,
});

export const loraPadListing: Listing = listing({
  game: loraPad,
  presenter: padPresenter,
  texts: padTexts,
});
