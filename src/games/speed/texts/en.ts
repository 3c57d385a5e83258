import type { Text } from '../../../i18n/texts.ts';
import type { SpeedRefusal } from '../rules/state.ts';

export const speedEn = {
  'speed.name': 'Speed',
  'speed.unit': { one: 'round won', other: 'rounds won' },
  'speed.about': 'Two players, no turns and twenty cards each to get rid of. Race a friend at Speed, in the browser.',
  'speed.keys':
    'Keys: 1 to 5 play a card, and with Shift they prefer the right pile. Or ← → pick a card and Enter plays it. Space is Ready or Flip. Esc closes a panel.',
  'speed.option.rounds.name': 'Rounds',
  'speed.option.rounds.count': { one: '{count} round', other: 'Best of {count}' },

  'speed.round': 'Round {round} of {rounds}',
  'speed.score': 'Rounds won',
  'speed.left': { one: '{count} card left', other: '{count} cards left' },
  'speed.pile.1': 'Left pile: {card}',
  'speed.pile.2': 'Right pile: {card}',
  'speed.face-down': 'face down',
  'speed.reserve': { one: 'Replacement pile, {count} card: flip', other: 'Replacement pile, {count} cards: flip' },
  'speed.ready': 'Ready',
  'speed.resume': 'Ready',
  'speed.flip': 'Flip',
  'speed.says.ready': 'Ready',
  'speed.says.flip': 'Flip!',
  'speed.hint': 'Hint:',

  'speed.call.ready': 'The cards turn over when you are both ready',
  'speed.call.resume': 'The race goes on when you both confirm',
  'speed.call.awaited': '{name} is ready',
  'speed.call.waiting': 'Waiting for {name}',
  'speed.call.stuck': 'Neither of you has a play',

  'speed.paused': 'Paused',
  'speed.paused-text': 'The cards stay hidden until both players confirm.',
  'speed.away': '{name} is away',
  'speed.walkover-after': 'After {seconds} seconds away, the player who stayed can claim a walkover.',
  'speed.round-won': '{name} wins round {round}',
  'speed.round-mine': 'Round {round} is yours!',
  'speed.margin': { one: 'By {count} card', other: 'By {count} cards' },
  'speed.dead': 'No way on',
  'speed.dead-text': 'No flip could ever open a play, so this round is dealt again.',

  'speed.tutor.ready': 'Be the first to get rid of your 20 cards. I will show you how.',
  'speed.tutor.up': 'The {card} goes on the {top}: one higher.',
  'speed.tutor.down': 'The {card} goes on the {top}: one lower.',
  'speed.tutor.wrap': 'The {card} goes on the {top}: ace and 2 are neighbours.',
  'speed.tutor.wait': 'Nothing of yours fits. Watch the piles: the bot has a play.',
  'speed.tutor.stuck': 'Nobody has a play. Ask for two new cards.',
  'speed.lesson.move': 'Drag it onto the pile, or just tap it.',
  'speed.lesson.draw': 'Your draw pile fills the gap by itself.',
  'speed.lesson.race': 'There are no turns, so never wait for the bot.',
  'speed.lesson.runs': 'Look for runs such as 7, 8, 9, and play them in one go.',
  'speed.lesson.last': 'Your draw pile is empty. Play these and you win.',

  'speed.sheet.title': 'Round by round',
  'speed.sheet.round': 'Round',
  'speed.sheet.winner': 'Winner',
  'speed.sheet.left': 'Cards left',
  'speed.sheet.left-of': 'Cards left: {name}',
  'speed.sheet.empty': 'No round has been played to its end.',
  'speed.sheet.walkover': 'Walkover',
  'speed.sheet.by-walkover': '{name} wins by walkover.',

  'speed.rules.goal': 'The race',
  'speed.rules.goal-text':
    'You each have 20 cards: five to play from, and 15 in a draw pile that fills every gap by itself. There are no turns. The first to get rid of all 20 wins the round, and whoever wins most rounds wins the match.',
  'speed.rules.play': 'One up or one down',
  'speed.rules.play-text':
    'When you are both ready, two cards turn over in the middle. Onto either pile, play a card that is one rank higher or lower. Suits do not matter, and the ace sits between the king and the 2.',
  'speed.rules.play-example': 'A 5 or a 7 goes on a 6. Another 6 does not.',
  'speed.rules.wrap-example': 'The ranks go round, in both directions.',
  'speed.rules.controls': 'Playing a card',
  'speed.rules.controls-text':
    'Drag a card onto a pile, or click or tap it and it finds the pile that fits. If you both go for one pile, the first card to arrive stays and the other comes back, with no penalty. But tap two cards in a row that fit nowhere and you fumble: your hand goes dark for a second.',
  'speed.rules.flip': 'When you are both stuck',
  'speed.rules.flip-text':
    'Both press a replacement pile, at the side, and a new card turns over onto each pile in the middle. Nobody can flip while either of you has a play. An empty replacement pile is rebuilt by shuffling the pile beside it. If no flip could ever help, the round is dealt again.',
  'speed.rules.away': 'If someone drops out',
  'speed.rules.away-text':
    'The game pauses and hides the cards until you both confirm. After {seconds} seconds, the player who stayed can claim a walkover.',
  'speed.rules.tutor': 'Learn by playing',
  'speed.rules.tutor-text': 'The easy bot takes its time, and against it the table talks you through every move.',
  'speed.rules.tutor-button': 'Start the tutorial',

  'speed.refusal.already-confirmed': 'You are ready. The other player has yet to confirm.',
  'speed.refusal.already-racing': 'The race is already on.',
  'speed.refusal.cards-face-down': 'The cards turn over once you are both ready.',
  'speed.refusal.race-paused': 'The game is paused until you both confirm.',
  'speed.refusal.round-over': 'Too late: this deal is over.',
  'speed.refusal.card-gone': 'You do not hold that card.',
  'speed.refusal.beaten-to-it': 'Your opponent got there first. Your card is back.',
  'speed.refusal.no-fit': 'That card does not fit: it must be one higher or one lower.',
  'speed.refusal.you-can-play': 'No flip yet: you still have a card to play.',
  'speed.refusal.opponent-can-play': 'No flip yet: your opponent still has a card to play.',
  'speed.refusal.flip-asked': 'You have asked for the flip. The other player has yet to.',
} satisfies Record<string, Text> & Record<`speed.refusal.${SpeedRefusal}`, Text>;

declare module '../../../i18n/texts.ts' {
  interface GameKeys {
    readonly speed: keyof typeof speedEn;
  }
}
