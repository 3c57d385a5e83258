import type { Text } from '../../../../i18n/texts.ts';

export const printerEn = {} satisfies Record<string, Text>;
