import { z } from 'zod';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { timeSchema } from '../../../match/model/events.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { Belongings } from '../../../players/belongings.ts';
import { JsonDocuments } from '../../../players/documents.ts';
import type { Retention } from '../../../storage/expiry.ts';
import type { DeckRefusal } from '../decks/refusals.ts';
import { type Draft, draftSchema, playableOf } from './draft.ts';
import type { DraftSource, TrialDraft } from './draft-source.ts';

// docs/limits.md states each of these.
export const MOST_DRAFTS = 10;
/** A private link may bring a full folder to a full folder. */
export const MOST_DRAFTS_MERGED = 2 * MOST_DRAFTS;
const VERSION = 1;

const schema = z.object({ version: z.literal(VERSION), usedAt: timeSchema, drafts: z.array(draftSchema).readonly() });

/** All of one player's drafts, the newest first. */
type Folder = z.infer<typeof schema>;
export type Outcome<Value> = Result<Value, DeckRefusal>;

const empty: Folder = { version: VERSION, usedAt: 0, drafts: [] };
const FORMAT = { name: 'drafts', collection: 'crystecks-drafts', version: VERSION, schema, empty };

/** The stored drafts of every player. A player's expire together, and a change to any renews them. */
export class Drafts implements DraftSource, Belongings {
  readonly #stored: JsonDocuments<Folder>;
  readonly #retention: Retention;

  constructor(retention: Retention) {
    this.#stored = new JsonDocuments(FORMAT, retention.documents, retention.log);
    this.#retention = retention;
  }

  /** Undefined for drafts from a newer release. */
  async list(player: PlayerId): Promise<readonly Draft[] | undefined> {
    return (await this.#stored.read(player))?.drafts;
  }

  async open(player: PlayerId, id: string): Promise<Outcome<Draft>> {
    const drafts = await this.list(player);
    const draft = drafts?.find((each) => each.id === id);
    return draft ? accept(draft) : refuse(drafts ? 'draft-unknown' : 'newer-format');
  }

  async find(player: PlayerId, id: string): Promise<TrialDraft | undefined> {
    const draft = await this.open(player, id);
    return draft.ok ? playableOf(draft.value) : undefined;
  }

  /** The second post of a double click finds its draft there already. */
  add(player: PlayerId, draft: Draft): Promise<Outcome<unknown>> {
    return this.#change(player, (drafts) => {
      if (drafts.some(({ id }) => id === draft.id)) return accept(drafts);
      return drafts.length < MOST_DRAFTS ? accept([draft, ...drafts]) : refuse('too-many-drafts');
    });
  }

  edit(player: PlayerId, id: string, edit: (draft: Draft) => Outcome<Draft>): Promise<Outcome<unknown>> {
    return this.#change(player, (drafts) => {
      const draft = drafts.find((each) => each.id === id);
      const edited = draft ? edit(draft) : refuse('draft-unknown');
      return edited.ok ? accept(drafts.map((each) => (each === draft ? edited.value : each))) : edited;
    });
  }

  remove(player: PlayerId, id: string): Promise<Outcome<unknown>> {
    return this.#change(player, (drafts) => accept(without(drafts, [{ id }])));
  }

  async has(player: PlayerId): Promise<boolean> {
    return Boolean((await this.list(player))?.length);
  }

  /** A draft leaves its owner only once the heir has it. One that both have comes from an earlier try at this move. */
  async move(player: PlayerId, heir: PlayerId): Promise<void> {
    const moving = (await this.list(player)) ?? [];
    if (moving.length === 0) return;
    let arrived: readonly Draft[] = [];
    await this.#stored.update(heir, (folder) => {
      const own = without(folder.drafts, moving);
      arrived = moving.slice(0, Math.max(0, MOST_DRAFTS_MERGED - own.length));
      return { ...folder, usedAt: Date.now(), drafts: [...arrived, ...own] };
    });
    await this.#stored.update(player, (folder) => ({ ...folder, drafts: without(folder.drafts, arrived) }));
  }

  knows(player: PlayerId): Promise<boolean> {
    return this.#stored.exists(player);
  }

  forget(player: PlayerId): Promise<void> {
    return this.#stored.remove(player);
  }

  idle(): Promise<void> {
    return this.#stored.idle();
  }

  sweep(): Promise<void> {
    return this.#stored.sweep(this.#retention, (folder) => folder.usedAt);
  }

  #change(player: PlayerId, change: (drafts: readonly Draft[]) => Outcome<readonly Draft[]>): Promise<Outcome<Folder>> {
    return this.#stored.attempt(player, (folder) => {
      const drafts = change(folder.drafts);
      if (!drafts.ok) return drafts;
      return accept(drafts.value === folder.drafts ? folder : { ...folder, usedAt: Date.now(), drafts: drafts.value });
    });
  }
}

function without(drafts: readonly Draft[], gone: readonly { readonly id: string }[]): readonly Draft[] {
  const kept = drafts.filter((draft) => !gone.some(({ id }) => id === draft.id));
  return kept.length === drafts.length ? drafts : kept;
}
