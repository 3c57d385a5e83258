import type { Text } from '../../../i18n/texts.ts';

export const progressEn = {} satisfies Record<string, Text>;
