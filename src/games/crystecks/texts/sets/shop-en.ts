import type { Text } from '../../../../i18n/texts.ts';

export const shopEn = {} satisfies Record<string, Text>;
