import type { FastifyInstance } from 'fastify';
import type { ExtensionNeeds } from '../../../web/extension.ts';
import type { DraftSource } from '../printer/draft-source.ts';

export function addLabRoutes(_app: FastifyInstance, _drafts: DraftSource, _needs: ExtensionNeeds): void {}
