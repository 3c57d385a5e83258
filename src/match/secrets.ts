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
