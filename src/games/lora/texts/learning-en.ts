import type { Text } from '../../../i18n/texts.ts';

export const learningEn = {
  'lora.retry.start': 'Try again from here',
  'lora.retry.better': { one: '{count} point better', other: '{count} points better' },
  'lora.retry.worse': { one: '{count} point worse', other: '{count} points worse' },
  'lora.retry.same': 'The same score',
  'lora.retry.stopped': 'Stopped before the end',
  'lora.retry.then': 'Then',
  'lora.retry.now': 'Now',
  'lora.retry.again': 'Try again',
  'lora.retry.to-replay': 'Back to the replay',
  'lora.retry.to-review': 'Back to the review',
  'lora.retry.replay': 'Replay this try',
  'lora.deal-of-retry': 'Another try',
  'lora.deal-of-lessons': 'Lesson {number} of {deals}',
  'lora.practice.start': 'Practise',
  'lora.learn.title': 'Lessons and practice',
  'lora.learn.lessons':
    'Seven short lessons, one for each contract, take under ten minutes. You play at the real table, and a sentence explains each card.',
  'lora.learn.start': 'Start the lessons',
  'lora.learn.resume': 'Go on with lesson {number}',
  'lora.learn.one': 'One contract at a time',
  'lora.learn.practice':
    'Practice is four fresh deals of one contract against bots, as often as you like, with hints and the coach’s review.',
  'lora.learn.lesson': 'Lesson {number}',
  'lora.learn.over': 'Play at this table is over',
  'lora.offer.yes': 'New? Learn Lora in 10 minutes',
  'lora.offer.no': 'No, thanks',
  'lora.primer.title': 'New to Lora? It takes half a minute',
  'lora.primer.tricks': 'Play the suit that was led if you can. Its highest card takes the trick.',
  'lora.primer.contracts': 'Each deal has its own goal, written above the table. The cards that you may play light up.',
  'lora.primer.total': 'Points are penalties: the lowest total wins.',
  'lora.primer.later': 'That is enough to sit down. Short lessons will be waiting after the game.',
  'lora.rules.by-playing': 'Would you rather learn by playing?',
  'lora.rules.growing': 'How the layout grows',
  'lora.rules.growing-first': 'The first card sets the starting rank. Here every suit must open with its queen.',
  'lora.rules.growing-upward': 'On your turn, open another suit or add the next card up in a row.',
  'lora.rules.growing-wrap': 'After the ace comes the 7. These rows will end with their jacks.',
  'lora.rules.hearts': 'If you know Hearts',
  'lora.rules.hearts-same': 'Tricks work the same way: follow suit, no trumps, and the lowest total wins.',
  'lora.rules.hearts-deck': 'You hold 8 cards and not 13, and the 7 is the lowest, so suits run out much sooner.',
  'lora.rules.hearts-free': 'No cards are passed, and hearts need not be broken: any card may be led at any time.',
  'lora.rules.hearts-contracts':
    'What costs points changes with every deal, and the queen of spades is nothing special. In Maximum you want tricks, and Lora has none.',
  'lora.rules.hearts-sweep':
    'Shooting the moon takes only the eight hearts, in the Hearts contract. It lowers your score and leaves the others’ alone.',
  'lora.refusal.no-lesson': 'There is no such lesson. The lessons are numbered from 1 to 7.',
  'lora.refusal.no-practice':
    'There is no such contract to practise. The contracts are minimum, maximum, queens, hearts, jack-of-clubs, jack-and-last, king-and-last and lora.',
  'lora.refusal.bad-retry':
    'To try a play again, name its deal, its step and a seat from 1 to 4, each as a whole number.',
  'lora.refusal.nothing-to-retry': 'That seat has nothing left to play from this step. Go back a few cards.',
} satisfies Record<string, Text>;
