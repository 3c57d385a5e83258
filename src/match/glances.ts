import type { Progress } from '../core/game.ts';
import type { Match } from './model/match.ts';

/** Reading a journal holds up every table. What one question leaves unread, the next one reads. */
export const READS_A_QUESTION = 3;
const MOST_KEPT = 20_000;

/** Where a started match stands: enough to tell it from a player's others. */
export interface Glance {
  readonly playthroughId: string;
  readonly movedAt: number;
  readonly progress: Progress | undefined;
}

export interface Matches {
  awake(code: string): Match | undefined;
  /** Replays a journal and wakes nothing. Undefined when it is gone or cannot be read. */
  stored(code: string): Match | undefined;
}

/** Looks at matches without waking them. One that sleeps cannot change, so its journal is read at most once. */
export class Glances {
  readonly #matches: Matches;
  readonly #asleep = new Map<string, Glance | undefined>();

  constructor(matches: Matches) {
    this.#matches = matches;
  }

  at(codes: readonly string[]): Map<string, Glance> {
    const unread = codes.filter((code) => !this.#matches.awake(code) && !this.#asleep.has(code));
    for (const code of unread.slice(0, READS_A_QUESTION)) this.keep(code, this.#matches.stored(code));
    const glances = new Map<string, Glance>();
    for (const code of codes) {
      const awake = this.#matches.awake(code);
      const glance = awake ? glanceAt(awake) : this.#asleep.get(code);
      if (glance) glances.set(code, glance);
    }
    return glances;
  }

  /** For a match that is leaving memory. */
  keep(code: string, match: Match | undefined): void {
    this.#asleep.delete(code);
    this.#asleep.set(code, match && glanceAt(match));
    const [oldest] = this.#asleep.keys();
    if (oldest && this.#asleep.size > MOST_KEPT) this.#asleep.delete(oldest);
  }
}

function glanceAt({ game, playthrough }: Match): Glance | undefined {
  return (
    playthrough && {
      playthroughId: playthrough.id,
      movedAt: playthrough.movedAt,
      progress: game.progress?.(playthrough.state),
    }
  );
}
