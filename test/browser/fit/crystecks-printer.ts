import type { Tour } from './tour.ts';

export const crystecksPrinter: Tour = {};
