import type { Text } from '../../../i18n/texts.ts';
import type { DuelRefusal } from '../rules/moves.ts';
import { cardsEn } from './cards-en.ts';
import { catTexts } from './cats.ts';
import { decksEn } from './decks-en.ts';
import { faceEn } from './face-en.ts';
import { rulesEn } from './rules-en.ts';
import { labEn } from './sets/lab-en.ts';
import { printerEn } from './sets/printer-en.ts';
import { sharingEn } from './sets/sharing-en.ts';
import { shopEn } from './sets/shop-en.ts';
import { stickersEn } from './sets/stickers-en.ts';
import { tableEn } from './table-en.ts';

export const gameEn = {
  'crystecks.name': 'Crystecks',
  'crystecks.unit': { one: 'health left', other: 'health left' },
  'crystecks.about':
    'A card duel in a glowing forest. Attune crystals, call up fiends and outwit a friend or a bot, with a deck of your own.',
  'crystecks.option.manner.name': 'How you play',
  'crystecks.option.manner.together': 'Together, now',
  'crystecks.option.manner.leisure': 'At leisure',
  'crystecks.option.manner.leisure-help': 'Move when it suits you, over hours or days.',
  'crystecks.option.guided.name': 'Guided duel',
  'crystecks.option.guided.help': 'Both players get tips, for friends who are new to it.',
  'crystecks.starter': 'Guide me through my first duel',
  'crystecks.starter-help': 'The table explains each step, and points to a good move.',

  'crystecks.refusal.not-now': 'That card has to wait for one of your own play phases.',
  'crystecks.refusal.no-energy': 'You do not have the energy for that card.',
  'crystecks.refusal.no-target': 'That card has nothing to aim at.',
  'crystecks.refusal.not-your-move': 'It is your opponent’s move.',
  'crystecks.refusal.already-attuned': 'You can attune only one card in a turn.',
  'crystecks.refusal.already-so': 'That is how it is set already.',
  'crystecks.refusal.not-offered': 'That move is not open to you now.',
  'crystecks.refusal.over': 'The duel is over.',
} satisfies Record<string, Text> & Record<`crystecks.refusal.${DuelRefusal}`, Text>;

export const crystecksEn = {
  ...gameEn,
  ...rulesEn,
  ...cardsEn,
  ...faceEn,
  ...tableEn,
  ...decksEn,
  ...printerEn,
  ...stickersEn,
  ...labEn,
  ...shopEn,
  ...sharingEn,
  ...catTexts('en'),
};

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly crystecks: keyof typeof crystecksEn | `crystecks.cat.${string}`;
  }
}
