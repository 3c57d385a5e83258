import type { Serbian } from '../../../i18n/texts.ts';
import type { learningEn } from './learning-en.ts';

export const learningSr: Serbian<typeof learningEn> = {
  'lora.retry.start': 'Probaj ponovo odavde',
  'lora.practice.start': 'Vežbaj',
};
