import type { Text } from '../../../../i18n/texts.ts';

export const sharingEn = {} satisfies Record<string, Text>;
