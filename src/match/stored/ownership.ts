import type { Log } from '../../core/log.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Leases, Peer } from '../../storage/sharing/leases.ts';
import type { Attendance } from '../actor/audience.ts';
import type { GameServer } from '../actor/game-server.ts';

/** A match that another server owns cannot be loaded here, and the refusal says which server that is. */
export type Owned<Value, Refusal extends string = never> = Result<Value, Refusal | 'not-loaded'> & {
  readonly owner?: Peer;
};

/** What the store says of a match that is not awake here. */
export interface Trace {
  readonly lines: number;
  /** Undefined unless it is awake on another server. */
  readonly attendance: Attendance | undefined;
}

/** The object that a server keeps holds its seats too, and so names. */
const NOTED: (keyof Attendance)[] = ['away', 'spectators', 'attended'];

/** The matches that this server may run. With a store that is not shared, that is all of them. */
export class Ownership {
  /** Leases that this server may still hold on matches that it no longer runs. */
  readonly unreleased = new Set<string>();
  readonly #leases: Leases | undefined;
  readonly #log: Log;
  readonly #published = new WeakMap<GameServer, Attendance>();
  #isPublishing = false;

  constructor(leases: Leases | undefined, log: Log) {
    this.#leases = leases;
    this.#log = log;
  }

  get isShared(): boolean {
    return this.#leases !== undefined;
  }

  async claim(code: string): Promise<Owned<void>> {
    try {
      const owner = await this.#leases?.claim(code);
      return owner ? { ...refuse('not-loaded'), owner } : accept(undefined);
    } catch (error) {
      this.#log.error({ err: error, code }, 'lease not taken');
      return refuse('not-loaded');
    }
  }

  async release(code: string): Promise<void> {
    await this.#leases?.release(code).catch((error: unknown) => {
      this.unreleased.add(code);
      this.#log.error({ err: error, code }, 'lease not released');
    });
  }

  /** Tells the other servers who has come to these tables or gone. After a failure the next call tells them. */
  async publish(servers: Iterable<GameServer>): Promise<void> {
    if (this.#isPublishing) return;
    const changed = new Map<GameServer, Attendance>();
    for (const server of servers)
      if (this.#published.get(server) !== server.attendance) changed.set(server, server.attendance);
    if (changed.size === 0) return;
    this.#isPublishing = true;
    try {
      await this.#leases?.note(new Map(Array.from(changed, ([{ code }, each]) => [code, JSON.stringify(each, NOTED)])));
      for (const [server, attendance] of changed) this.#published.set(server, attendance);
    } catch (error) {
      this.#log.error({ err: error }, 'attendance not saved');
    }
    this.#isPublishing = false;
  }

  /** Empty when the store is not shared. It rejects if the store fails. */
  async trace(codes: readonly string[]): Promise<Map<string, Trace>> {
    const found = (codes.length > 0 && (await this.#leases?.lookUp(codes))) || [];
    return new Map(found.map(({ code, lines, note }) => [code, { lines, attendance: attendanceIn(note) }]));
  }
}

/** A match that has only just woken has no note yet. */
const NOT_YET_TOLD: Attendance = { away: [], spectators: 0, attended: false };

function attendanceIn(note: string | undefined): Attendance | undefined {
  if (note === undefined) return undefined;
  return note ? JSON.parse(note) : NOT_YET_TOLD;
}
