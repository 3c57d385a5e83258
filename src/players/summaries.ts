import type { Log } from '../core/log.ts';
import type { Documents } from '../storage/store.ts';
import { PlayerDocuments } from './documents.ts';
import { NEWCOMER, SUMMARY_VERSION, type Summary, summarySchema } from './summary.ts';

export const PLAYERS = 'players';

export type Summaries = PlayerDocuments<Summary>;

export function openSummaries(documents: Documents, log: Log): Summaries {
  const format = { name: 'player summary', collection: PLAYERS, version: SUMMARY_VERSION };
  return new PlayerDocuments({ ...format, schema: summarySchema, empty: NEWCOMER }, documents, log);
}
