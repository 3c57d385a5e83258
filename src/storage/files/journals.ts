import {
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  renameSync,
  truncateSync,
} from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { type Result, refuse } from '../../core/result.ts';
import { parseJournal, type Recording } from '../../match/journal-lines.ts';
import type { Entry, Header } from '../../match/model/events.ts';
import { DAY_MS, LOBBY_MS } from '../../match/retention.ts';
import { createFile, PRIVATE_FILE, privateFolder, readIfPresent, sweepFolder } from './files.ts';

export type JournalRefusal = 'unknown-code' | 'damaged' | 'newer-format';

/** A lobby's journal is far smaller, so a sweep need not open larger ones to learn that they were played. */
const LOBBY_BYTES = 16_384;
const NEWLINE = 0x0a;

/** One append-only file of JSON lines for each match. docs/storage.md describes the format. */
export class Journal {
  readonly #matches: string;
  readonly #rounds: string;
  readonly #damaged: string;
  /** The length of each awake match's whole lines, as this process knows them. */
  readonly #lengths = new Map<string, number>();

  constructor(dataDir: string) {
    this.#matches = privateFolder(dataDir, 'matches');
    this.#rounds = privateFolder(dataDir, 'rounds');
    this.#damaged = privateFolder(dataDir, 'damaged');
  }

  has(code: string): boolean {
    return existsSync(this.#path(code)) || existsSync(this.#damagedPath(code));
  }

  create(code: string, header: Header): void {
    const line = `${JSON.stringify(header)}\n`;
    createFile(this.#path(code), line);
    this.#lengths.set(code, Buffer.byteLength(line));
  }

  append(code: string, entry: Entry): void {
    const line = `${JSON.stringify(entry)}\n`;
    if (entry.event.type !== 'start') this.#appendLine(code, line);
    else createFile(join(this.#rounds, entry.event.id), code, () => this.#appendLine(code, line));
  }

  /** Changes nothing on disk: the file may be damaged, or a newer server's. */
  read(code: string): Result<Recording, JournalRefusal> {
    const bytes = readIfPresent(this.#path(code));
    if (!bytes) return refuse(existsSync(this.#damagedPath(code)) ? 'damaged' : 'unknown-code');
    const whole = wholeLinesOf(bytes);
    this.#lengths.set(code, whole.length);
    return parseJournal(whole.toString());
  }

  release(code: string): void {
    this.#lengths.delete(code);
  }

  /** A power cut can keep a journal and lose the small files that lead to its replays. */
  reindex(code: string, { entries }: Recording): void {
    for (const { event } of entries) {
      if (event.type !== 'start' || this.codeOfRound(event.id) === code) continue;
      // A disk that refuses this must not keep the match from waking.
      writeFile(join(this.#rounds, event.id), code, { mode: PRIVATE_FILE }).catch(() => undefined);
    }
  }

  /** False when it had been set aside before. */
  setAside(code: string): boolean {
    this.release(code);
    if (!existsSync(this.#path(code))) return false;
    renameSync(this.#path(code), this.#damagedPath(code));
    return true;
  }

  codeOfRound(id: string): string | undefined {
    return readIfPresent(join(this.#rounds, id))?.toString();
  }

  /** Deletes what has outlived its retention. */
  async sweep(keepMs: number, inUse: (code: string) => boolean): Promise<void> {
    await sweepFolder(this.#matches, async ({ path, name, ageMs, bytes }) => {
      const lobbyExpired = ageMs > LOBBY_MS && bytes < LOBBY_BYTES && isLobby(await readFile(path, 'utf8'));
      return (lobbyExpired || ageMs > keepMs) && !inUse(name);
    });
    await sweepFolder(this.#damaged, ({ ageMs }) => ageMs > keepMs);
    await sweepFolder(
      this.#rounds,
      async ({ path, ageMs }) => ageMs > DAY_MS && !this.has(await readFile(path, 'utf8')),
    );
  }

  #appendLine(code: string, line: string): void {
    const path = this.#path(code);
    const length = this.#lengths.get(code) as number;
    // Without O_CREAT: a journal that has vanished must refuse the move, not start again with no header.
    const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
    try {
      if (fstatSync(file).size !== length) {
        // Half a line is left by a crash or a failed write. Whole ones mean that two servers share this folder.
        if (wholeLinesOf(readFileSync(path)).length !== length)
          throw new Error('Another process has changed this journal');
        truncateSync(path, length);
      }
      appendFileSync(file, line);
      this.#lengths.set(code, length + Buffer.byteLength(line));
    } finally {
      closeSync(file);
    }
  }

  #path(code: string): string {
    return `${this.#matches}${sep}${code}.jsonl`;
  }

  #damagedPath(code: string): string {
    return join(this.#damaged, `${code}.jsonl`);
  }
}

/** A last line with no newline was never acknowledged, so nobody saw it and it can go. */
function wholeLinesOf(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
}

function isLobby(text: string): boolean {
  const parsed = parseJournal(text);
  return text === '' || (parsed.ok && !parsed.value.entries.some(({ event }) => event.type === 'start'));
}
