import type { Serbian } from '../../../i18n/texts.ts';
import type { progressEn } from './progress-en.ts';

export const progressSr: Serbian<typeof progressEn> = {
  'lora.progress.left': {
    one: 'Trener pregleda tvoje partije: ostala je još {count}.',
    few: 'Trener pregleda tvoje partije: ostale su još {count}.',
    other: 'Trener pregleda tvoje partije: ostalo je još {count}.',
  },
  'lora.progress.failed': {
    one: 'Analiza nije uspela za {count} partiju, pa je izostavljena. Osveži stranicu za minut i probaj ponovo.',
    few: 'Analiza nije uspela za {count} partije, pa su izostavljene. Osveži stranicu za minut i probaj ponovo.',
    other: 'Analiza nije uspela za {count} partija, pa su izostavljene. Osveži stranicu za minut i probaj ponovo.',
  },
  'lora.progress.suggestion': 'Sledeće za vežbu: {name}. U poslednje vreme te košta {points} poena po deljenju.',
  'lora.progress.clean': 'Trener u poslednje vreme nije našao nijednu tvoju skupu grešku.',
  'lora.progress.empty': 'Završi jednu partiju Lore, pa će ti trener ovde pokazati koje te igre koštaju poena.',
  'lora.progress.heading': 'Poklonjeni poeni po deljenju',
  'lora.progress.before': 'ranije: {points}',
  'lora.progress.better': 'napreduješ',
  'lora.progress.worse': 'ide slabije',
  'lora.progress.bars': 'Od najstarijih deljenja do najnovijih: {points}',
  'lora.progress.explained':
    'Ovo su tvoje skupe greške, po uobičajenim poenima, u proseku za poslednja deljenja svake igre. Stubići idu od najstarijih deljenja ka najnovijim, a niži je bolji. Ne računaju se potezi koje su umesto tebe odigrali bot ili sat.',
  'lora.progress.learn': 'Lekcije i vežba',
};
