import type { Serbian } from '../../../../i18n/texts.ts';
import type { printerEn } from './printer-en.ts';

export const printerSr: Serbian<typeof printerEn> = {};
