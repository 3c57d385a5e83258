import type { Tour } from './tour.ts';

export const crystecksLab: Tour = {};
