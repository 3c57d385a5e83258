import type { Text } from '../../../../i18n/texts.ts';

export const shopEn = {
  'crystecks.shop.title': 'Shop',
  'crystecks.shop.pitch':
    'A pack holds five different cards, a pair of each. One in {oneIn} has a mythic. A card that you own already gives {refund} coins back.',
  'crystecks.shop.coins': { one: '{count} coin', other: '{count} coins' },
  'crystecks.shop.earn': 'Duel to earn coins',
  'crystecks.shop.packs': 'Packs',
  'crystecks.shop.buy-pack': 'Buy a pack',
  'crystecks.shop.complete': 'You own the whole set.',
  'crystecks.shop.printer': 'Set Printer',
  'crystecks.shop.printer-pitch':
    'Prints one set of your own, which you can then pass on. Drafts and test duels are free.',
  'crystecks.shop.printers': { one: 'You have {count} printer.', other: 'You have {count} printers.' },
  'crystecks.shop.no-printers': 'You have no printer.',
  'crystecks.shop.buy-printer': 'Buy a printer',
  'crystecks.shop.make': 'Make a set',
  'crystecks.shop.earnings': 'Coins for a duel',
  'crystecks.shop.against': 'Against',
  'crystecks.shop.won': 'Won',
  'crystecks.shop.lost': 'Lost or drawn',
  'crystecks.shop.person': 'A person',
  'crystecks.shop.earnings-rule': 'A duel pays if it reaches turn {turn} and is not called off. Coins are never sold.',

  'crystecks.pack.free': 'Three free packs',
  'crystecks.pack.printed': 'Your set is printed! Here are three free packs',
  'crystecks.pack.bought': 'Your pack',
  'crystecks.pack.open': 'Tear it open',
  'crystecks.pack.refund': 'Owned',
  'crystecks.pack.yours': 'These cards are in your collection.',
  'crystecks.pack.deck-name': 'Free packs: {paradigm}',
  'crystecks.pack.make-deck': 'Make a deck of them',
  'crystecks.pack.another': 'Buy another',
  'crystecks.pack.to-set': 'See the set',

  'crystecks.spoils.earned': { one: '+{count} coin', other: '+{count} coins' },
  'crystecks.spoils.shop': { one: 'Shop with {count} coin', other: 'Shop with {count} coins' },
  'crystecks.spoils.test': 'A test duel pays no coins.',
  'crystecks.spoils.short': 'A duel that ends before turn {turn} pays no coins.',
  'crystecks.spoils.stopped': 'A duel that is called off pays no coins.',
  'crystecks.spoils.draft': 'Back to the draft',
  'crystecks.spoils.offer': '{name} offers you a set',

  'crystecks.refusal.too-few-coins': 'You do not have enough coins for that. Finish a duel to earn some.',
  'crystecks.refusal.no-printer': 'You have no Set Printer left. The shop sells them.',
  'crystecks.refusal.pack-unknown':
    'That pack is not one of your latest. The cards of every pack that you bought are in your collection.',
} satisfies Record<string, Text>;
