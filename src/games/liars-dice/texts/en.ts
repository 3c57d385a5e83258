import type { MannerName } from '../../../core/game.ts';
import type { Text } from '../../../i18n/texts.ts';
import type { Face } from '../rules/dice.ts';
import type { DiceRefusal } from '../rules/state.ts';

type NamedByRules = `faces.${Face}` | `option.manner.${MannerName}${'' | '-help'}` | `refusal.${DiceRefusal}`;

export const liarsDiceEn = {
  'liars-dice.name': 'Liar’s Dice',
  'liars-dice.unit': { one: 'beer', other: 'beers' },
  'liars-dice.about': 'Five dice under every cup. Raise the bid or call the bluff: whoever is wrong gets a beer.',
  'liars-dice.keys':
    'Keys: 1 to 6 or ← → pick the face, ↑ ↓ the count. Enter bids, lifts the cover or goes on. C challenges.',

  'liars-dice.option.manner.name': 'How you play',
  'liars-dice.option.manner.together': 'Each on their own device',
  'liars-dice.option.manner.together-help': 'Everyone is at the table at the same time, with a screen of their own.',
  'liars-dice.option.manner.one-device': 'One device, passed round',
  'liars-dice.option.manner.one-device-help': 'A cover hides the dice until the next player has the device.',
  'liars-dice.option.manner.leisure': 'At leisure, over days',
  'liars-dice.option.manner.leisure-help':
    'Move when you have a moment and close the tab. The home page says when it is your turn.',
  'liars-dice.option.rounds.name': 'Length',
  'liars-dice.option.rounds.0': 'Until we call it a day',
  'liars-dice.option.rounds.count': { one: '{count} round', other: '{count} rounds' },

  'liars-dice.faces.1': { one: '{count} one', other: '{count} ones' },
  'liars-dice.faces.2': { one: '{count} two', other: '{count} twos' },
  'liars-dice.faces.3': { one: '{count} three', other: '{count} threes' },
  'liars-dice.faces.4': { one: '{count} four', other: '{count} fours' },
  'liars-dice.faces.5': { one: '{count} five', other: '{count} fives' },
  'liars-dice.faces.6': { one: '{count} six', other: '{count} sixes' },
  'liars-dice.beers': { one: '{count} beer', other: '{count} beers' },
  'liars-dice.in-play': { one: '{count} die in play', other: '{count} dice in play' },
  'liars-dice.round': 'Round {round}',
  'liars-dice.round-of': 'Round {round} of {rounds}',

  'liars-dice.opening': 'The opening roll',
  'liars-dice.opening.plain': 'The highest die starts.',
  'liars-dice.opening.tied': 'Those who tied for the highest rolled again.',
  'liars-dice.opening.starter': '{name} starts',

  'liars-dice.no-bid': 'No bid yet',
  'liars-dice.bidder': '{name} bids',
  'liars-dice.bids': '{name} bids {bid}.',
  'liars-dice.earlier': 'Earlier bids in this round',
  'liars-dice.to-move': 'Waiting for {name}',
  'liars-dice.ready': 'Ready',
  'liars-dice.my-dice': 'Your dice',
  'liars-dice.task.open': 'Your turn: open the bidding',
  'liars-dice.task.answer': 'Your turn: raise or challenge',
  'liars-dice.task.ceiling': 'The bid can go no higher: challenge it',
  'liars-dice.count': 'How many',
  'liars-dice.fewer': 'One fewer',
  'liars-dice.more': 'One more',
  'liars-dice.face': 'Which face',
  'liars-dice.bid': 'Bid',
  'liars-dice.challenge': 'Challenge',
  'liars-dice.onward.first': 'Roll the dice',
  'liars-dice.onward.next': 'Next round',
  'liars-dice.onward.results': 'To the results',
  'liars-dice.cover.pass': 'Pass the device to {name}',
  'liars-dice.cover.warning': 'Everyone else, look away.',
  'liars-dice.cover.again': 'Cover my dice',
  'liars-dice.cover.held': 'Covered: {name}',
  'liars-dice.cover.lift': 'Show my dice',

  'liars-dice.reveal.challenges': '{name} challenges',
  'liars-dice.reveal.found': 'On the table',
  'liars-dice.reveal.true': 'The bid holds',
  'liars-dice.reveal.false': 'A bluff',
  'liars-dice.reveal.beer': '🍺 for {name}',
  'liars-dice.reveal.seen': 'Back to the table',

  'liars-dice.leave': 'Call it a day',
  'liars-dice.leave.tag': 'Would stop',
  'liars-dice.leave.undo': 'Play on',
  'liars-dice.leave.votes': '{votes} of {needed} votes to stop',
  'liars-dice.leave.sure': 'This ends the game for everyone. The beers so far decide it.',
  'liars-dice.leave.confirm': 'End the game',

  'liars-dice.drawer.recall': 'The last reveal',
  'liars-dice.drawer.sheet': 'The tab',
  'liars-dice.drawer.help': 'The rules in brief',
  'liars-dice.sheet.player': 'Player',
  'liars-dice.sheet.beers': 'Beers',
  'liars-dice.sheet.fewest': 'The fewest beers win.',
  'liars-dice.sheet.latest': 'The latest rounds',
  'liars-dice.sheet.rounds': 'Round by round',
  'liars-dice.sheet.round': 'Round',
  'liars-dice.sheet.bid': 'Bid',
  'liars-dice.sheet.bidder': 'Bidder',
  'liars-dice.sheet.count': 'Count',
  'liars-dice.sheet.face': 'Face',
  'liars-dice.sheet.challenger': 'Challenger',
  'liars-dice.sheet.found': 'Found',
  'liars-dice.sheet.loser': 'Beer for',
  'liars-dice.sheet.total': 'Total',

  'liars-dice.rules.dice': 'The dice',
  'liars-dice.rules.dice-text':
    'Two to six play. In every round each rolls five dice under a cup and sees only their own. An opening roll decides who starts; after that, whoever got the last beer does.',
  'liars-dice.rules.dice-example': 'You know your own five dice, and have to guess at the rest.',
  'liars-dice.rules.bid': 'Bidding',
  'liars-dice.rules.bid-text':
    'A bid says that at least so many of all the dice on the table show one face. The next bid must have a higher count, with any face. No face is wild, and the count cannot pass the number of dice in play.',
  'liars-dice.rules.bid-example': 'After two fives, three twos will do. Two sixes would not.',
  'liars-dice.rules.challenge': 'The challenge',
  'liars-dice.rules.challenge-text':
    'Instead of raising, challenge the last bid, and all the cups go up. If at least that many dice show the face, the challenger gets a 🍺. If there are fewer, the bidder does.',
  'liars-dice.rules.challenge-example': 'The bid was three twos and there are four, so the challenger gets the beer.',
  'liars-dice.rules.end': 'The end',
  'liars-dice.rules.end-text':
    'Nobody is knocked out. The game ends after the rounds set in the lobby, or as soon as most of the people call it a day. The fewest beers win, and a tie shares the win.',
  'liars-dice.rules.manners': 'Three ways to play',

  'liars-dice.refusal.no-such-face': 'A die has the faces 1 to 6. Bid on one of those.',
  'liars-dice.refusal.count-below-one': 'A bid names at least one die.',
  'liars-dice.refusal.count-not-raised': 'Your count must be higher than the last bid’s, whatever the face.',
  'liars-dice.refusal.count-too-high': 'There are not that many dice in play.',
  'liars-dice.refusal.only-challenge': 'The last bid names every die in play, so you can only challenge it.',
  'liars-dice.refusal.nothing-to-challenge': 'There is no bid to challenge yet. Open the bidding.',
  'liars-dice.refusal.not-your-turn': 'It is not your turn.',
  'liars-dice.refusal.not-bidding': 'The dice are on show. Bidding starts with the next round.',
  'liars-dice.refusal.still-covered': 'Lift the cover and look at your dice first.',
  'liars-dice.refusal.not-covered': 'There is no cover to lift.',
  'liars-dice.refusal.round-running': 'The round has already begun.',
  'liars-dice.refusal.already-ready': 'You are ready already. The others are still looking.',
  'liars-dice.refusal.game-over': 'The game is over.',
  'liars-dice.refusal.bots-do-not-vote': 'Only people can call it a day.',
  'liars-dice.refusal.already-called': 'You have already voted to call it a day.',
  'liars-dice.refusal.not-called': 'You have not voted to call it a day, so there is nothing to take back.',
  'liars-dice.refusal.vote-stands': 'A vote can be taken back once a round. Yours stands until the next.',
} satisfies Record<string, Text> & Record<`liars-dice.${NamedByRules}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly 'liars-dice': keyof typeof liarsDiceEn;
  }
}
