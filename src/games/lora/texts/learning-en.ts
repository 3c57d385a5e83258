import type { Text } from '../../../i18n/texts.ts';

export const learningEn = {
  'lora.retry.start': 'Try again from here',
  'lora.practice.start': 'Practise',
} satisfies Record<string, Text>;
