import type { Text } from '../../../i18n/texts.ts';

export const faceEn = {
  'crystecks.face.cost': 'Costs {cost}',
  'crystecks.face.numbers': 'Power {power}, health {health}',
  'crystecks.credits.stickers': 'The stickers on the cards are icons made by Lorc, Delapouite and the other artists of',
  'crystecks.credits.changes': 'We have coloured and arranged them.',
} satisfies Record<string, Text>;
