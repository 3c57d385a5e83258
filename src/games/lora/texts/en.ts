import type { Text } from '../../../i18n/texts.ts';
import type { Contract } from '../rules/contracts.ts';
import type { ASSISTS } from '../rules/game.ts';
import type { HouseRule, Preset, RulesRefusal } from '../rules/house-rules.ts';
import type { Reason } from '../rules/scoring.ts';
import type { LoraRefusal } from '../rules/state.ts';
import { coachEn } from './coach-en.ts';
import { learningEn } from './learning-en.ts';
import { lessonsEn } from './lessons-en.ts';
import { progressEn } from './progress-en.ts';

type NamedByRules =
  | `contract.${Contract}.${'name' | 'short' | 'goal' | 'help' | 'unit'}`
  | `preset.${Preset}.${'name' | 'help'}`
  | `option.${HouseRule}.${'name' | 'help'}`
  | `assist.${(typeof ASSISTS)[number]}`
  | `reason.${Reason}`
  | `refusal.${LoraRefusal | RulesRefusal}`;

export const loraEn = {
  'lora.name': 'Lora',
  'lora.unit': { one: 'point', other: 'points' },
  'lora.about':
    'Seven contracts, 28 deals, and the lowest score wins. Play the Serbian card game with friends, in your browser.',
  'lora.starter': 'Short game against bots',
  'lora.starter-help': 'To start with, 7 deals in place of 28',
  'lora.averages': 'Average points a deal',

  'lora.contract.minimum.name': 'Minimum',
  'lora.contract.minimum.short': 'Minimum',
  'lora.contract.minimum.goal': 'Avoid tricks: +{points} for each',
  'lora.contract.minimum.help': {
    one: 'Every trick you take costs {count} point. Play low, and shed your high cards when you cannot follow suit.',
    other: 'Every trick you take costs {count} points. Play low, and shed your high cards when you cannot follow suit.',
  },
  'lora.contract.maximum.name': 'Maximum',
  'lora.contract.maximum.short': 'Maximum',
  'lora.contract.maximum.goal': 'Take tricks: −{points} for each',
  'lora.contract.maximum.help': {
    one: 'Every trick you take removes {count} point from your score. This is the one contract in which you want them.',
    other:
      'Every trick you take removes {count} points from your score. This is the one contract in which you want them.',
  },
  'lora.contract.queens.name': 'Queens',
  'lora.contract.queens.short': 'Queens',
  'lora.contract.queens.goal': 'Avoid queens: +{points} for each',
  'lora.contract.queens.help': {
    one: 'Each queen in the tricks you take costs {count} point. Tricks without a queen are free.',
    other: 'Each queen in the tricks you take costs {count} points. Tricks without a queen are free.',
  },
  'lora.contract.hearts.name': 'Hearts',
  'lora.contract.hearts.short': 'Hearts',
  'lora.contract.hearts.goal': 'Avoid hearts: +{points} each, but all eight is −{sweep}',
  'lora.contract.hearts.help': {
    one: 'Each heart in the tricks you take costs {count} point. Take all eight and you score −{sweep} instead, while the others score nothing.',
    other:
      'Each heart in the tricks you take costs {count} points. Take all eight and you score −{sweep} instead, while the others score nothing.',
  },
  'lora.contract.jack-of-clubs.name': 'Jack of Clubs',
  'lora.contract.jack-of-clubs.short': 'Jack of Clubs',
  'lora.contract.jack-of-clubs.goal': 'Avoid the jack of clubs: +{points}',
  'lora.contract.jack-of-clubs.help': {
    one: 'Whoever takes the trick that holds the jack of clubs gets {count} point. Nothing else counts.',
    other: 'Whoever takes the trick that holds the jack of clubs gets {count} points. Nothing else counts.',
  },
  'lora.contract.jack-and-last.name': 'Jack of Clubs and Last Trick',
  'lora.contract.jack-and-last.short': 'Jack and last',
  'lora.contract.jack-and-last.goal': 'Avoid the jack of clubs and the last trick: +{points} each',
  'lora.contract.jack-and-last.help': {
    one: 'The jack of clubs costs {count} point, and so does the last trick.',
    other: 'The jack of clubs costs {count} points, and so does the last trick.',
  },
  'lora.contract.king-and-last.name': 'King of Hearts and Last Trick',
  'lora.contract.king-and-last.short': 'King and last',
  'lora.contract.king-and-last.goal': 'Avoid the king of hearts and the last trick: +{points} each',
  'lora.contract.king-and-last.help': {
    one: 'The king of hearts costs {count} point, and so does the last trick.',
    other: 'The king of hearts costs {count} points, and so does the last trick.',
  },
  'lora.contract.king-and-sixth.name': 'King of Hearts and Sixth Trick',
  'lora.contract.king-and-sixth.short': 'King and sixth',
  'lora.contract.king-and-sixth.goal': 'Avoid the king of hearts and trick 6: +{points} each',
  'lora.contract.king-and-sixth.help': {
    one: 'The king of hearts costs {count} point, and so does the sixth trick.',
    other: 'The king of hearts costs {count} points, and so does the sixth trick.',
  },
  'lora.contract.lora.name': 'Lora',
  'lora.contract.lora.short': 'Lora',
  'lora.contract.lora.goal': 'Lay down your cards first: −{points}; each card left is +1',
  'lora.contract.lora.help':
    'There are no tricks. The first card sets the rank on which every suit opens. On your turn, open a suit or add the next card up; the 7 follows the ace. Pass only if nothing fits. The first player out scores −{points}, and the others a point for each card left.',
  'lora.help.single-king':
    '{help} Taking the king in that trick costs {both} in all ({points} + {points}); some tables double that.',
  'lora.help.double-king': '{help} At this table, taking the king in that trick costs {double}.',
  'lora.goal.double-king': '{goal}, {double} together',
  'lora.goal.passing-costs': '{goal}, and so is a pass',
  'lora.choosing.name': 'Leader’s choice',
  'lora.choosing.goal': 'The player who starts picks the contract',

  'lora.option.early-end.name': 'Early end',
  'lora.option.early-end.help': 'Queens, Hearts and Jack of Clubs stop once the last penalty card is taken.',
  'lora.option.leader-chooses.name': 'Leader chooses',
  'lora.option.leader-chooses.help':
    'The deal moves on every hand, and whoever starts picks one of the contracts that are left.',
  'lora.option.passing-costs.name': 'Passing costs',
  'lora.option.passing-costs.help': 'Each pass in the Lora layout is +1.',
  'lora.option.sixth-trick.name': 'Sixth trick',
  'lora.option.sixth-trick.help': 'The King of Hearts contract penalises trick 6 in place of the last.',
  'lora.option.double-king.name': 'Double king',
  'lora.option.double-king.help':
    'The king of hearts taken in the penalised trick scores double: 16, at the usual points.',
  'lora.option.short-game.name': 'Short game',
  'lora.option.short-game.help': 'One deal of each contract, usually seven, with the deal moving on every hand.',
  'lora.option.manner.name': 'At leisure',
  'lora.option.manner.help':
    'Play a card whenever you look in, over days. Settings can pass for you when no card fits.',
  'lora.assist.auto-pass': 'Pass for me when no card fits',
  'lora.assist.auto-play': 'Play my only legal card for me',

  'lora.contract.minimum.unit': '+ per trick',
  'lora.contract.maximum.unit': '− per trick',
  'lora.contract.queens.unit': '+ per queen',
  'lora.contract.hearts.unit': '+ per heart',
  'lora.contract.jack-of-clubs.unit': '+ for the jack',
  'lora.contract.jack-and-last.unit': '+ for each',
  'lora.contract.king-and-last.unit': '+ for each',
  'lora.contract.lora.unit': '− for going out',
  'lora.family.name': 'Family rules',
  'lora.family.preset': 'Version',
  'lora.family.own': 'Our own',
  'lora.family.contracts': 'The contracts, in order',
  'lora.family.points': 'Points',
  'lora.family.points-of': '{name}: points, from 1 to {most}',
  'lora.family.place': 'No.',
  'lora.family.up': '{name}: play earlier',
  'lora.family.down': '{name}: play later',
  'lora.family.length': 'Each contract is played',
  'lora.family.dealers-4': '4 times',
  'lora.family.dealers-2': 'Twice',
  'lora.family.dealers-1': 'Once',
  'lora.family.ordered': 'These contracts are played, in this order: {deals} in all.',
  'lora.family.picked': 'These are the contracts to pick from: {deals} in all.',
  'lora.family.twice': 'The contracts are played through twice, with the deal moving on every hand.',
  'lora.family.set-points': 'Points: {points}',
  'lora.family.set-points-help': 'These points take the place of the usual ones for a trick, a card or going out.',
  'lora.family.part': '{name} at {points}',
  'lora.preset.standard.name': 'Standard',
  'lora.preset.standard.help': 'The usual seven contracts, at their usual points.',
  'lora.preset.jack-and-last.name': 'Jack with the last trick',
  'lora.preset.jack-and-last.help': 'Jack of Clubs and Last Trick takes the place of Jack of Clubs.',
  'lora.preset.hearts-first.name': 'Hearts first',
  'lora.preset.hearts-first.help':
    'Hearts, Queens at 1 point each, Maximum, Minimum, the jack and the king each with the last trick, and Lora.',
  'lora.preset.all-eight.name': 'All eight contracts',
  'lora.preset.all-eight.help': 'The usual seven, and Jack of Clubs and Last Trick too.',
  'lora.preset.tricks-only.name': 'Tricks only',
  'lora.preset.tricks-only.help': 'The usual contracts without the Lora layout.',
  'lora.rules.in-force': 'At this table',
  'lora.rules.others': 'Other contracts',
  'lora.rules.family-text':
    'A table can choose its contracts, their order and their points, and play each of them four times, twice or once. Start from one of these versions, or set your own.',
  'lora.family.deals': { one: '{count} deal', other: '{count} deals' },

  'lora.keys': 'Keys: ← → pick a card, Enter plays it, P passes, H asks for a hint, Esc closes a panel.',

  'lora.deal': 'Deal {number} of {deals}',
  'lora.dealer': 'Dealer',
  'lora.hand': 'Your cards',
  'lora.pass': 'Pass',
  'lora.ready': 'Ready',
  'lora.next-deal': 'Next deal',
  'lora.to-results': 'See the results',
  'lora.total': 'Total',
  'lora.tricks': { one: '{count} trick', other: '{count} tricks' },
  'lora.to-play': '{name} to play',
  'lora.to-choose': '{name} is choosing a contract',
  'lora.played': '{name}: {card}.',
  'lora.passed': '{name} passes.',
  'lora.takes': '{name} takes the trick',
  'lora.carried': 'Last deal’s last trick: {name}',
  'lora.layout-empty': 'The first card sets the starting rank',
  'lora.row-needs': '{suit}: {card} next',
  'lora.row-closed': '{suit}: complete',
  'lora.hint.lead': 'Your turn: lead any card',
  'lora.hint.follow': 'Your turn: follow {suit}',
  'lora.hint.void': 'Your turn: no {suit}, so play any card',
  'lora.hint.open': 'Your turn: any card starts the layout',
  'lora.hint.lay': 'Your turn: lay a card that fits',
  'lora.hint.pass': 'No card fits',
  'lora.hint.choose': 'Your turn: choose a contract',
  'lora.hint.confirm': 'Tap the card again to play it',

  'lora.drawer.sheet': 'Score sheet',
  'lora.drawer.recall': 'Last trick',
  'lora.drawer.help': 'This contract',
  'lora.recall.none': 'No trick has been taken in this deal.',
  'lora.sheet.deal': 'Deal',
  'lora.sheet.contract': 'Contract',
  'lora.sheet.lowest': 'Lowest total wins. Press a played deal to replay it.',
  'lora.summary.nothing': 'nothing',
  'lora.summary.this-deal': 'This deal',
  'lora.summary.player': 'Player',
  'lora.reason.tricks': { one: '{count} trick', other: '{count} tricks' },
  'lora.reason.queens': { one: '{count} queen', other: '{count} queens' },
  'lora.reason.hearts': { one: '{count} heart', other: '{count} hearts' },
  'lora.reason.sweep': 'all eight hearts',
  'lora.reason.jack': 'the jack of clubs',
  'lora.reason.king': 'the king of hearts',
  'lora.reason.last-trick': 'the last trick',
  'lora.reason.sixth-trick': 'the sixth trick',
  'lora.reason.double-king': 'the king of hearts in the penalised trick',
  'lora.reason.went-out': 'out first',
  'lora.reason.cards-left': { one: '{count} card left', other: '{count} cards left' },
  'lora.reason.passes': { one: '{count} pass', other: '{count} passes' },
  'lora.chart': 'Running totals',
  'lora.breakdown': 'By contract',
  'lora.replay.previous-deal': 'Previous deal',

  'lora.rules.basics': 'The game',
  'lora.rules.basics-text':
    'Four play, each for themselves, with 32 cards: from the 7 up to the ace in each suit. Everyone gets eight. In a standard game each player in turn deals all seven contracts, which makes 28 deals. Points are penalties, so the lowest total wins; equal totals share a place.',
  'lora.rules.tricks': 'Taking tricks',
  'lora.rules.tricks-text':
    'The player after the dealer leads any card, and play goes anticlockwise. Follow suit if you can; if you cannot, play anything. The highest card of the suit led takes the trick, and its player leads next. There are no trumps, and nobody has to play higher.',
  'lora.rules.order': 'From lowest to highest',
  'lora.rules.example': 'Diamonds were led, so the 8 of diamonds takes the trick. The aces count for nothing.',
  'lora.rules.contracts': 'The seven contracts',
  'lora.rules.house-text': 'Whoever opens the table can tick any of these. With none ticked, the game is as above.',

  'lora.refusal.not-your-turn': 'It is not your turn yet.',
  'lora.refusal.choose-first': 'Choose a contract first.',
  'lora.refusal.not-in-hand': 'That card is not in your hand.',
  'lora.refusal.follow-suit': 'You must follow suit: you hold a card of the suit that was led.',
  'lora.refusal.does-not-fit': 'That card does not fit yet. Each row shows the card it needs next.',
  'lora.refusal.no-passing': 'There is no passing in this contract: play a card.',
  'lora.refusal.must-play': 'You hold a card that fits, so you cannot pass.',
  'lora.refusal.deal-over': 'This deal is over.',
  'lora.refusal.deal-running': 'This deal is still being played.',
  'lora.refusal.already-ready': 'You are ready. The others are still looking at the scores.',
  'lora.refusal.no-choice': 'The contract of this deal is already set.',
  'lora.refusal.already-picked': 'That contract has been picked before.',
  'lora.refusal.not-played': 'This table does not play that contract.',
  'lora.refusal.unknown-preset':
    'There is no such preset. The presets are standard, jack-and-last, hearts-first, all-eight and tricks-only.',
  'lora.refusal.no-contracts': 'The list of contracts is empty. Choose at least one.',
  'lora.refusal.unknown-contract':
    'The list holds an unknown contract. The contracts are minimum, maximum, queens, hearts, jack-of-clubs, jack-and-last, king-and-last and lora, with commas between them.',
  'lora.refusal.repeated-contract': 'A contract is in the list twice. Each can be there only once.',
  'lora.refusal.bad-place': 'A contract’s place must be a whole number from 1 to 8, and no two may be the same.',
  'lora.refusal.bad-points': 'A contract’s points must be a whole number from 1 to 100.',
  'lora.refusal.bad-dealers': 'The number of dealers, which is how many times the list is played, must be 1, 2 or 4.',
  'lora.refusal.two-lengths':
    'A short game plays the contracts once, but another length is set too. Untick Short game, or change the length.',

  ...coachEn,
  ...learningEn,
  ...lessonsEn,
  ...progressEn,
} satisfies Record<string, Text> & Record<`lora.${NamedByRules}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly lora: keyof typeof loraEn;
  }
}
