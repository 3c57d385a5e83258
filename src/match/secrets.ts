import { createHash } from 'node:crypto';
import { nanoid } from 'nanoid';

/** The hash of a browser's token. The token itself is never kept. */
export type PlayerId = string;

/** 126 random bits that are safe in a cookie, a link and a file name. */
export function newSecret(): string {
  return nanoid();
}

export function isSecret(text: string): boolean {
  return /^[\w-]{21}$/.test(text);
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** No token can be found whose hash begins like this. */
const FORGOTTEN = '0'.repeat(24);

/** What takes the place of a forgotten player's id. Nothing ties those of two places together once the salt is gone. */
export function forgottenId(salt: string, place: string): PlayerId {
  return FORGOTTEN + hashOf(`${salt} ${place}`).slice(FORGOTTEN.length);
}

/** Such a player never comes back, and nothing is stored for them. */
export function isForgotten(player: PlayerId | undefined): boolean {
  return player?.startsWith(FORGOTTEN) === true;
}
