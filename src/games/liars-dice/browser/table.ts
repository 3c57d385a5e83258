import { first } from '../../../browser/dom.ts';
import type { Note, Sound } from '../../../browser/table/sound.ts';
import { openTable } from '../../../browser/table/table.ts';
import { offerCover } from './cover.ts';
import { enableKeyboard } from './keyboard.ts';
import { followNews } from './news.ts';
import { runPicker } from './picker.ts';

const RATTLE = [820, 1130, 690, 1260, 940, 760, 1050, 150].map((hertz, beat): Note => [beat * 0.05, hertz, 0.04]);
const KNOCK: Sound = [
  [0, 170, 0.06],
  [0.09, 220, 0.07],
];
/** The cups go up, and two glasses meet. */
const CHEERS: Sound = [
  [0, 131, 0.25],
  [0.12, 196, 0.3],
  [1.1, 2093, 0.35],
  [1.16, 2637, 0.5],
];

function read(): Record<'beers' | 'round' | 'bid', string | undefined> {
  return {
    beers: first('[data-totals]')?.dataset.totals,
    round: first('[data-round]')?.dataset.round,
    bid: first('[data-bid]')?.dataset.bid,
  };
}

function listen(): () => Sound | undefined {
  const before = read();
  return () => {
    const { beers, round, bid } = read();
    if (beers !== before.beers && /[1-9]/.test(beers ?? '')) return CHEERS;
    if (round !== before.round) return RATTLE;
    return bid && bid !== before.bid ? KNOCK : undefined;
  };
}

openTable(listen);
runPicker();
offerCover();
enableKeyboard();
followNews();
