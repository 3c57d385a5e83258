import type { Text } from '../../../../i18n/texts.ts';

export const stickersEn = {} satisfies Record<string, Text>;
