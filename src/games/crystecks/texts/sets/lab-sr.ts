import type { Serbian } from '../../../../i18n/texts.ts';
import type { labEn } from './lab-en.ts';

export const labSr: Serbian<typeof labEn> = {};
