import { accept, type Result, refuse } from '../core/result.ts';
import {
  type Entry,
  entrySchema,
  type Header,
  headerSchema,
  JOURNAL_VERSION,
  type MatchEvent,
} from './model/events.ts';

export interface Recording {
  readonly header: Header;
  readonly entries: readonly Entry[];
}

/** A move that drew no chance, as this server writes it. Fifteen digits are always a time that a `Date` can hold. */
const PLAIN_MOVE = /^\{"at":([1-9]\d{0,14}),("event":\{"type":"move",[^{}]*\{[^{}]*\}\})\}$/;
const MOST_KNOWN = 5000;

/** Nearly every line is one of a few hundred moves, and a restart reads a million lines. Each move is checked once. */
const knownMoves = new Map<string, MatchEvent>();

export function parseJournal(text: string): Result<Recording, 'damaged' | 'newer-format'> {
  const [first = '', ...rest] = text.trimEnd().split('\n');
  try {
    const header = JSON.parse(first);
    if (header.version > JOURNAL_VERSION) return refuse('newer-format');
    return accept({ header: headerSchema.parse(header), entries: rest.map(parseEntry) });
  } catch {
    return refuse('damaged');
  }
}

function parseEntry(line: string): Entry {
  const plain = PLAIN_MOVE.exec(line);
  const known = plain && knownMoves.get(plain[2] as string);
  if (known) return { at: Number(plain[1]), event: known };
  const entry = entrySchema.parse(JSON.parse(line));
  // The key is written anew, since a piece of the line would keep the whole file in memory.
  if (plain && knownMoves.size < MOST_KNOWN)
    knownMoves.set(JSON.stringify({ event: entry.event }).slice(1, -1), entry.event);
  return entry;
}
