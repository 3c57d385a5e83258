import type { Serbian } from '../../../../i18n/texts.ts';
import type { sharingEn } from './sharing-en.ts';

export const sharingSr: Serbian<typeof sharingEn> = {};
