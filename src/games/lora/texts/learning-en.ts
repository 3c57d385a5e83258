import type { Text } from '../../../i18n/texts.ts';

export const learningEn = {} satisfies Record<string, Text>;
