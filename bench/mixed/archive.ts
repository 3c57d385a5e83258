// Stored data in format 1, which every release must open. It shares no code with the server.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replayed } from './rematch.ts';
import { type Entry, readSample } from './sample.ts';

const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LINE_GAP_MS = 1000;
const HOUR_MS = 3_600_000;

export interface StoredTable {
  readonly code: string;
  /** Of the player in seat 1. */
  readonly cookie: string;
  readonly lastRoundId: string;
  readonly lines: number;
}

export class Archive {
  readonly #dataDir: string;
  readonly #sample = readSample();

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    for (const folder of ['matches', 'rounds', 'players']) {
      mkdirSync(join(dataDir, folder), { recursive: true, mode: 0o700 });
    }
  }

  /** A player who has finished so many games, each at a table of its own. Returns the latest. */
  addVeteran(games: number): StoredTable {
    const token = newSecret();
    const now = Date.now();
    const endOf = (index: number): number => now - (index + 1) * HOUR_MS;
    const tables = Array.from({ length: games }, (_, index) => this.addTable(1, token, endOf(index)));
    const { summary, played } = this.#sample;
    const rows = tables.map(({ code, lastRoundId }, index) => ({
      ...played,
      code,
      roundId: lastRoundId,
      at: endOf(index),
    }));
    this.#write(`players/${hashOf(token)}.json`, JSON.stringify({ ...summary, games: rows }));
    return tables[0] as StoredTable;
  }

  /** A table at which so many whole games were played. */
  addTable(games: number, token = newSecret(), endedAt = Date.now() - HOUR_MS): StoredTable {
    const { header, game, played } = this.#sample;
    const code = this.#newCode();
    const ids = Array.from({ length: games }, newSecret);
    const seating = played.names.map((name, index) => ({
      event: { type: 'sit', seat: index + 1, name, player: hashOf(index === 0 ? token : newSecret()), assists: [] },
    }));
    const entries: Entry[] = [...seating, ...ids.flatMap((id, rematches) => replayed(game, id, rematches))];
    const lines = [header, ...entries].map((line, index) =>
      JSON.stringify({ ...line, at: endedAt - (entries.length - index) * LINE_GAP_MS }),
    );
    this.#write(`matches/${code}.jsonl`, `${lines.join('\n')}\n`);
    for (const id of ids) this.#write(`rounds/${id}`, code);
    return { code, cookie: `lora_player=${token}`, lastRoundId: ids.at(-1) as string, lines: lines.length };
  }

  #newCode(): string {
    const code = Array.from({ length: 6 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
    return existsSync(journalPath(this.#dataDir, code)) ? this.#newCode() : code;
  }

  #write(path: string, text: string): void {
    writeFileSync(join(this.#dataDir, path), text, { mode: 0o600 });
  }
}

export function journalPath(dataDir: string, code: string): string {
  return join(dataDir, 'matches', `${code}.jsonl`);
}

function newSecret(): string {
  return randomBytes(16).toString('base64url').slice(0, 21);
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
