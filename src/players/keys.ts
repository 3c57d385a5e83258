import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse } from '../core/result.ts';
import { hashOf, isSecret, newSecret, type PlayerId } from '../match/secrets.ts';
import type { Errands } from '../match/stored/errands.ts';
import type { Belongings } from './belongings.ts';
import type { Summaries } from './summaries.ts';
import { changeGames, NEWCOMER, type Played, type Summary, withGames, withoutGames } from './summary.ts';

/** A seat at a finished table is good only for a rematch, and moving one means waking its match. */
export const FINISHED_TABLES_MOVED = 20;

type Moved = Result<void, 'key-expired' | 'not-saved'>;

/** A key names a player and proves it: their id, a dot and a secret, of which their summary holds the hash. */
export class Keys {
  readonly #summaries: Summaries;
  readonly #errands: Errands;
  readonly #belongings: readonly Belongings[];
  /** The keys used lately, so that the second post of a double click ends as the first does. */
  readonly #used = new LRUCache<string, { readonly heir: PlayerId; readonly moving: Promise<Moved> }>({ max: 1000 });

  constructor(summaries: Summaries, errands: Errands, belongings: readonly Belongings[] = []) {
    this.#summaries = summaries;
    this.#errands = errands;
    this.#belongings = belongings;
  }

  /** The one before stops working. */
  async issue(player: PlayerId): Promise<string> {
    const secret = newSecret();
    await this.#summaries.update(player, (summary) => ({ ...summary, key: hashOf(secret) }));
    return `${player}.${secret}`;
  }

  async ownerOf(key: string): Promise<{ readonly player: PlayerId; readonly summary: Summary } | undefined> {
    const [, player, secret = ''] = /^([0-9a-f]{64})\.(.*)$/.exec(key) ?? [];
    const summary = player && isSecret(secret) ? await this.#summaries.read(player) : undefined;
    return player && summary?.key === hashOf(secret) ? { player, summary } : undefined;
  }

  /**
   * Moves the owner's seats, record and belongings to this browser, beside what it has. The key is spent last, so after a failure it
   * can be used again. It does not follow its owner: whoever sent a key to a stranger could then take all that they have.
   */
  async redeem(key: string, heir: PlayerId): Promise<Moved> {
    const owner = await this.ownerOf(key);
    const earlier = this.#used.get(key);
    if (earlier) return earlier.heir === heir ? earlier.moving : refuse('key-expired');
    if (!owner) return refuse('key-expired');
    if (owner.player === heir) return accept(undefined);
    const moving = this.#move(owner.player, owner.summary, heir);
    this.#used.set(key, { heir, moving });
    const forget = (): boolean => this.#used.delete(key);
    moving.then(({ ok }) => ok || forget(), forget);
    return moving;
  }

  async #move(player: PlayerId, summary: Summary, heir: PlayerId): Promise<Moved> {
    await this.#summaries.update(heir, (own) => inherit(own, summary));
    // A browser that already sits at a table keeps the seat that it has there.
    const transfer = { type: 'transfer', from: player, to: heir } as const;
    const moved = await Promise.all(Array.from(tablesOf(summary), (code) => this.#errands.run(code, transfer)));
    if (moved.includes(false)) return refuse('not-saved');
    for (const belongings of this.#belongings) await belongings.move(player, heir);
    await this.#summaries.update(player, emptied);
    return accept(undefined);
  }
}

function tablesOf({ games }: Summary): Set<string> {
  const codes = (isMeant: (row: Played) => unknown): string[] => [
    ...new Set(games.filter(isMeant).map(({ code }) => code)),
  ];
  return new Set([...codes((row) => !row.outcome), ...codes((row) => row.outcome).slice(0, FINISHED_TABLES_MOVED)]);
}

function inherit(own: Summary, { nickname, assists, options, games }: Summary): Summary {
  const isNew = (row: Played): boolean =>
    !own.games.some((each) => each.code === row.code && each.rematches === row.rematches && !each.lost);
  const settings = { nickname: nickname || own.nickname, assists, options: { ...own.options, ...options } };
  return withGames({ ...own, ...settings }, games.filter(isNew));
}

/** The unfinished games stay, to say where they went. */
function emptied({ games }: Summary): Summary {
  const unfinished = withoutGames({ ...NEWCOMER, games }, (row) => row.outcome !== undefined);
  return changeGames(unfinished, (row) => !row.lost, { lost: 'moved' });
}
