import type { Art } from '../../cards/art.ts';

export const WISP_PICTURE: Art = {};
