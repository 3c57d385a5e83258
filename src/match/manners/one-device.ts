import type { Manner } from './manner.ts';
import { together } from './together.ts';

export const ONE_DEVICE = {
  name: 'one-device',
  sharesDevice: true,
  showsAbsence: false,
  mindsDelay: false,
  allowsClock: false,
  allowsClaims: false,
} satisfies Partial<Manner>;

/** One device, passed round. Its players come and go as one. */
export const oneDevice: Manner = { ...together, ...ONE_DEVICE };
