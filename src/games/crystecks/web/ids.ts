import { randomBytes } from 'node:crypto';

export const ID = /^[0-9a-f]{12}$/;

/** Each form that makes or buys something carries the new id, so that sending it twice makes one. */
export function newId(): string {
  return randomBytes(6).toString('hex');
}
