import type { Serbian } from '../../../i18n/texts.ts';
import type { progressEn } from './progress-en.ts';

export const progressSr: Serbian<typeof progressEn> = {};
