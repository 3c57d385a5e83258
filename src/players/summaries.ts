import type { Log } from '../core/log.ts';
import type { Documents } from '../storage/store.ts';
import { JsonDocuments } from './documents.ts';
import { NEWCOMER, SUMMARY_VERSION, type Summary, summarySchema } from './summary.ts';

export const PLAYERS = 'players';

export type Summaries = JsonDocuments<Summary>;

export function openSummaries(documents: Documents, log: Log): Summaries {
  const format = { name: 'player summary', collection: PLAYERS, version: SUMMARY_VERSION };
  return new JsonDocuments({ ...format, schema: summarySchema, empty: NEWCOMER }, documents, log);
}
