import type { Random } from '../../../../core/random.ts';
import type { Mention } from '../duel/log.ts';
import type { Boost, Duel, Id, Source } from '../duel/state.ts';
import type { Entry } from './entry.ts';
import type { Keyword } from './keywords.ts';
import type { Thing } from './targets.ts';

/** The parts of an effect that an action reads. */
export interface Measure {
  readonly amount: number;
  readonly keyword: Keyword | undefined;
}

/** An action being done to one thing. */
export interface Deed extends Measure {
  readonly duel: Duel;
  readonly source: Source;
  readonly cause: Mention;
  readonly target: Id;
  readonly random: Random;
}

/**
 * In its words, `{target}` is the subject, `{count}` the amount, and `{amount}` the amount with its unit.
 * Only `apply` says what it does: the checker, the bots and the table all work from the other fields.
 */
export interface ActionRow extends Entry {
  /** Its words when the target is the card's own player. */
  readonly toYou?: { readonly en: string; readonly sr: string };
  readonly unit?: 'damage' | 'health' | 'cards' | 'wisps';
  readonly takes: readonly Thing[];
  /** The id of the target that a code with no `T` has. */
  readonly usual: string;
  /** Whether it is good for its target. */
  readonly helps: boolean;
  /** The largest amount. 1, if it does not say. */
  readonly most?: number;
  readonly namesKeyword?: true;
  readonly cantripOnly?: true;
  /** Its words, and its price, hold only when it reaches the enemy alone. */
  readonly enemyOnly?: true;
  /** It brings its player cards or energy. */
  readonly refills?: true;
  /** What it adds to a fiend. One that lasts for good can also be a standing effect. */
  boost?(measure: Measure): Boost;
  readonly lasts?: 'turn' | 'good';
  /** It writes its own lines in the log, since what it does can differ from what it says. */
  readonly logsItself?: true;
  apply(deed: Deed): void;
}

export type Action = ActionRow & { readonly id: string };
