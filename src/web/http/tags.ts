import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { Translate } from '../../i18n/translate.ts';

/** Names one version of a part of a page that keeps itself current. */
export function tagOf(facts: unknown, t: Translate): string {
  return createHash('sha256').update(t.language).update(JSON.stringify(facts)).digest('base64url').slice(0, 16);
}

/** Gives the answer its ETag, and says whether the asker has that version already. */
export function isCurrent(reply: FastifyReply, etag: string): boolean {
  reply.header('etag', etag);
  // A proxy that compresses marks the tag as weak.
  return reply.request.headers['if-none-match']?.endsWith(etag) === true;
}
