import type { Serbian } from '../../../i18n/texts.ts';
import type { faceEn } from './face-en.ts';

export const faceSr: Serbian<typeof faceEn> = {
  'crystecks.face.cost': 'Cena: {cost}',
  'crystecks.face.numbers': 'Snaga {power}, izdržljivost {health}',
  'crystecks.credits.stickers':
    'Nalepnice na kartama su ikonice koje su nacrtali `Lorc`, `Delapouite` i drugi autori sa sajta',
  'crystecks.credits.changes': 'Mi smo ih obojili i rasporedili.',
};
