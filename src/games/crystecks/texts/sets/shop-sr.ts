import type { Serbian } from '../../../../i18n/texts.ts';
import type { shopEn } from './shop-en.ts';

export const shopSr: Serbian<typeof shopEn> = {
  'crystecks.shop.title': 'Prodavnica',
  'crystecks.shop.pitch':
    'U kesici je pet različitih karata, od svake po dve. U jednoj od {oneIn} je mitska. Za kartu koju već imaš vraćaju ti se {refund} novčića.',
  'crystecks.shop.coins': { one: '{count} novčić', few: '{count} novčića', other: '{count} novčića' },
  'crystecks.shop.earn': 'Zaradi novčiće u dvoboju',
  'crystecks.shop.packs': 'Kesice',
  'crystecks.shop.buy-pack': 'Kupi kesicu',
  'crystecks.shop.complete': 'Imaš ceo set.',
  'crystecks.shop.printer': 'Štampač setova',
  'crystecks.shop.printer-pitch':
    'Štampa jedan tvoj set, koji zatim možeš da deliš. Nacrti i probni dvoboji su besplatni.',
  'crystecks.shop.printers': {
    one: 'Imaš {count} štampač.',
    few: 'Imaš {count} štampača.',
    other: 'Imaš {count} štampača.',
  },
  'crystecks.shop.no-printers': 'Nemaš nijedan štampač.',
  'crystecks.shop.buy-printer': 'Kupi štampač',
  'crystecks.shop.make': 'Napravi set',
  'crystecks.shop.earnings': 'Novčići za dvoboj',
  'crystecks.shop.against': 'Protivnik',
  'crystecks.shop.won': 'Pobeda',
  'crystecks.shop.lost': 'Poraz ili remi',
  'crystecks.shop.person': 'Čovek',
  'crystecks.shop.earnings-rule':
    'Dvoboj se plaća ako stigne do {turn}. poteza i ne bude prekinut. Novčići se ne prodaju.',

  'crystecks.pack.free': 'Tri kesice na poklon',
  'crystecks.pack.printed': 'Tvoj set je odštampan! Evo tri kesice na poklon',
  'crystecks.pack.bought': 'Tvoja kesica',
  'crystecks.pack.open': 'Pocepaj je',
  'crystecks.pack.refund': 'Već imaš',
  'crystecks.pack.yours': 'Ove karte su u tvojoj zbirci.',
  'crystecks.pack.deck-name': 'Poklon-kesice: {paradigm}',
  'crystecks.pack.make-deck': 'Složi špil od njih',
  'crystecks.pack.another': 'Kupi još jednu',
  'crystecks.pack.to-set': 'Pogledaj set',

  'crystecks.spoils.earned': { one: '+{count} novčić', few: '+{count} novčića', other: '+{count} novčića' },
  'crystecks.spoils.shop': {
    one: 'Prodavnica: imaš {count}',
    few: 'Prodavnica: imaš {count}',
    other: 'Prodavnica: imaš {count}',
  },
  'crystecks.spoils.test': 'Probni dvoboj ne donosi novčiće.',
  'crystecks.spoils.short': 'Dvoboj završen pre {turn}. poteza ne donosi novčiće.',
  'crystecks.spoils.stopped': 'Prekinut dvoboj ne donosi novčiće.',
  'crystecks.spoils.draft': 'Nazad na nacrt',
  'crystecks.spoils.offer': '{name} ti nudi set',

  'crystecks.refusal.too-few-coins': 'Nemaš dovoljno novčića. Završi dvoboj i zaradićeš ih.',
  'crystecks.refusal.no-printer': 'Nemaš više nijedan štampač setova. Ima ih u prodavnici.',
  'crystecks.refusal.pack-unknown':
    'Ta kesica nije među tvojim poslednjim. Karte iz svih tvojih kesica su u tvojoj zbirci.',
};
