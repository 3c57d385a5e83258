import type { Serbian } from '../../../../i18n/texts.ts';
import type { stickersEn } from './stickers-en.ts';

export const stickersSr: Serbian<typeof stickersEn> = {};
