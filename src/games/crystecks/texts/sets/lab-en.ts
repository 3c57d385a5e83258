import type { Text } from '../../../../i18n/texts.ts';

export const labEn = {} satisfies Record<string, Text>;
