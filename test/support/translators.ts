import { CATALOG } from '../../src/catalog.ts';
import { translatorsFor } from '../../src/i18n/translate.ts';

export const TRANSLATORS = translatorsFor(CATALOG);
export const KEYS = TRANSLATORS.en.keys;
