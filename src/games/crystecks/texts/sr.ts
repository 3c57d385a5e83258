import type { Serbian } from '../../../i18n/texts.ts';
import { cardsSr } from './cards-sr.ts';
import { catTexts } from './cats.ts';
import { decksSr } from './decks-sr.ts';
import type { crystecksEn, gameEn } from './en.ts';
import { faceSr } from './face-sr.ts';
import { rulesSr } from './rules-sr.ts';
import { labSr } from './sets/lab-sr.ts';
import { printerSr } from './sets/printer-sr.ts';
import { sharingSr } from './sets/sharing-sr.ts';
import { shopSr } from './sets/shop-sr.ts';
import { stickersSr } from './sets/stickers-sr.ts';
import { tableSr } from './table-sr.ts';

const gameSr: Serbian<typeof gameEn> = {
  'crystecks.name': 'Kristeks',
  'crystecks.unit': { one: 'preostali život', few: 'preostala života', other: 'preostalih života' },
  'crystecks.about':
    'Dvoboj kartama u svetlucavoj šumi. Usklađuj kristale, prizivaj bića i nadmudri prijatelja ili bota, svojim špilom.',
  'crystecks.option.manner.name': 'Kako igrate',
  'crystecks.option.manner.together': 'Zajedno, sada',
  'crystecks.option.manner.leisure': 'Natenane',
  'crystecks.option.manner.leisure-help': 'Igraš kad ti odgovara, satima ili danima.',
  'crystecks.option.guided.name': 'Dvoboj s vodičem',
  'crystecks.option.guided.help': 'Oba igrača dobijaju savete, za prijatelje koji tek uče igru.',
  'crystecks.starter': 'Vodi me kroz prvi dvoboj',
  'crystecks.starter-help': 'Sto objašnjava svaki korak i pokazuje dobar potez.',

  'crystecks.refusal.not-now': 'Ta karta mora da sačeka tvoju fazu igre.',
  'crystecks.refusal.no-energy': 'Nemaš energije za tu kartu.',
  'crystecks.refusal.no-target': 'Ta karta nema metu.',
  'crystecks.refusal.not-your-move': 'Protivnik je na potezu.',
  'crystecks.refusal.already-attuned': 'U jednom potezu možeš da uskladiš samo jednu kartu.',
  'crystecks.refusal.already-so': 'Već je tako podešeno.',
  'crystecks.refusal.not-offered': 'Taj potez sada nije moguć.',
  'crystecks.refusal.over': 'Dvoboj je završen.',
};

export const crystecksSr: Serbian<typeof crystecksEn> = {
  ...gameSr,
  ...rulesSr,
  ...cardsSr,
  ...faceSr,
  ...tableSr,
  ...decksSr,
  ...printerSr,
  ...stickersSr,
  ...labSr,
  ...shopSr,
  ...sharingSr,
  ...catTexts('sr'),
};
