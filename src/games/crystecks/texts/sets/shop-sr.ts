import type { Serbian } from '../../../../i18n/texts.ts';
import type { shopEn } from './shop-en.ts';

export const shopSr: Serbian<typeof shopEn> = {};
