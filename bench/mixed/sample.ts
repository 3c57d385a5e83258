import { readFileSync } from 'node:fs';

const V1 = new URL('../../test/samples/v1/', import.meta.url);
const JOURNAL = 'matches/R46GR5.jsonl';
const SUMMARY = 'players/00903b35b33dc80d9058e53bea6d93acca59e2dbd81e4dd47a346422c51729f2.json';

export interface Entry {
  readonly event: { readonly type: string; readonly seat?: number; readonly [field: string]: unknown };
  readonly draws?: readonly number[];
}

export interface Played {
  readonly names: readonly string[];
  readonly rematches: number;
}

export interface Sample {
  readonly header: object;
  /** From the start to the last deal's summary, with nothing but play in between. */
  readonly game: readonly Entry[];
  /** The summary of the player in seat 1, and their row for that game. */
  readonly summary: object;
  readonly played: Played;
}

/** The whole game of Lora, 28 deals long, among the samples of format 1. */
export function readSample(): Sample {
  const read = (path: string): string => readFileSync(new URL(path, V1), 'utf8');
  const [header = '', ...lines] = read(JOURNAL).trimEnd().split('\n');
  const entries = lines.map((line): Entry => JSON.parse(line));
  const end = entries.findIndex(({ event }) => event.type === 'rematch');
  const game = entries.slice(0, end).filter(({ event }) => ['start', 'move', 'expire'].includes(event.type));
  const summary: { games: Played[] } = JSON.parse(read(SUMMARY));
  const played = summary.games.find(({ rematches }) => rematches === 0);
  if (!played) throw new Error('The sample summary has no first game');
  return { header: JSON.parse(header), game, summary, played };
}
