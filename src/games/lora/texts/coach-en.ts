import type { Text } from '../../../i18n/texts.ts';

export const coachEn = {
  'lora.coach.plays': 'The coach would play the {card}',
  'lora.coach.chooses': 'The coach would choose {contract}',
  'lora.coach.expects': '{name}: the points each card could expect in this deal, on what was known then.',
  'lora.coach.no-choice': 'There is nothing to choose on this turn.',
  'lora.coach.best': 'best',
  'lora.coach.played': 'played',
  'lora.coach.costly': 'costly',
  'lora.coach.mistakes': 'Costly plays in this deal',
  'lora.coach.clean': 'No play clearly cost points.',
  'lora.coach.clean-seat': '{name}: no play clearly cost points.',
  'lora.coach.mistake': '{name}: {card}',
  'lora.coach.costliest': 'Costliest plays',
  'lora.coach.better': 'Played: {played}. Better: {best}, by about {points} points.',
  'lora.coach.moment': 'Deal {number}, {contract}',
  'lora.coach.shares': 'The cards and the play',
  'lora.coach.cards': 'Cards',
  'lora.coach.play': 'Play',
  'lora.coach.count': 'Costly plays',
  'lora.coach.explained':
    'Play is the points given away against the coach’s choices. Cards is the rest: the hands dealt, and how the others played. Both are estimates, and count every play made in that seat, by anyone.',
} satisfies Record<string, Text>;
