import type { Art } from '../../cards/art.ts';

export const WISP_PICTURE: Art = {
  background: 'deepwood',
  stickers: [
    ['spark-spirit', 50, 50, 66, 0, 'jade', 'glow', 0],
    ['sparkles', 82, 78, 26, 0, 'lime', 'shine', 0],
  ],
};
