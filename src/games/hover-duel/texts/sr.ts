import type { Serbian } from '../../../i18n/texts.ts';
import type { hoverDuelEn } from './en.ts';

export const hoverDuelSr: Serbian<typeof hoverDuelEn> = {
  'hover-duel.name': 'Lebdeći dvoboj',
  'hover-duel.unit': { one: 'dobijen dvoboj', few: 'dobijena dvoboja', other: 'dobijenih dvoboja' },
  'hover-duel.about': 'Dve lebdelice, dva sprata i hici koji se odbijaju. Izazovi prijatelja uživo, u pregledaču.',
  'hover-duel.keys': 'Tasteri: W A S D voze, a razmak puca.',
  'hover-duel.option.rounds.name': 'Dvoboji',
  'hover-duel.option.rounds.count': {
    one: '{count} dvoboj',
    few: 'Najviše {count} dvoboja',
    other: 'Najviše {count} dvoboja',
  },
  'hover-duel.option.manner.name': 'Kako igrate',
  'hover-duel.option.manner.together': 'Svako na svom uređaju',
  'hover-duel.option.manner.one-device': 'Dvoje za jednom tastaturom',
  'hover-duel.option.map.name': 'Mapa',
  'hover-duel.option.map.fort': 'Tvrđava',
  'hover-duel.option.map.crossing': 'Raskršće',
  'hover-duel.option.map.pinball': 'Fliper',
  'hover-duel.option.map.all': 'Sve redom',
  'hover-duel.round': 'Dvoboj {round} od {rounds}',
  'hover-duel.ready': 'Može',
  'hover-duel.sheet.duel': 'Dvoboj',
  'hover-duel.sheet.winner': 'Pobednik',

  'hover-duel.refusal.already-confirmed': 'Tvoja potvrda je stigla. Čeka se protivnik.',
  'hover-duel.refusal.already-racing': 'Dvoboj je već počeo.',
  'hover-duel.refusal.round-over': 'Ovaj dvoboj je završen.',
};
