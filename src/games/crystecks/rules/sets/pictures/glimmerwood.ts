import type { Art } from '../../cards/art.ts';

/** By each card's English name. */
export const GLIMMERWOOD_PICTURES: Readonly<Record<string, Art>> = {};
