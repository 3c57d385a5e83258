import type { Text } from '../../../i18n/texts.ts';

export const progressEn = {
  'lora.progress.left': {
    one: 'The coach is going through your games: {count} is left.',
    other: 'The coach is going through your games: {count} are left.',
  },
  'lora.progress.failed': {
    one: 'The coach’s analysis failed for {count} game, which is left out. Reload this page in a minute to try again.',
    other:
      'The coach’s analysis failed for {count} games, which are left out. Reload this page in a minute to try again.',
  },
  'lora.progress.suggestion': 'Practise this next: {name}. Lately it costs you {points} points a deal.',
  'lora.progress.clean': 'The coach has found no costly play of yours lately.',
  'lora.progress.empty': 'Finish a game of Lora, and the coach will show here which contracts cost you points.',
  'lora.progress.heading': 'Points given away per deal',
  'lora.progress.before': 'earlier: {points}',
  'lora.progress.better': 'improving',
  'lora.progress.worse': 'slipping',
  'lora.progress.bars': 'From the oldest deals to the latest: {points}',
  'lora.progress.explained':
    'These are your costly plays, at the usual points, averaged over your latest deals of each contract. The bars run from your oldest deals to your latest, and lower is better. Plays that a bot or the clock made for you are left out.',
  'lora.progress.learn': 'Lessons and practice',
} satisfies Record<string, Text>;
