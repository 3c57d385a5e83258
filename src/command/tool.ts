import type { Config } from '../config.ts';
import type { Game } from '../core/game.ts';
import type { Log } from '../core/log.ts';
import type { Result } from '../core/result.ts';
import type { Store } from '../storage/store.ts';

/** The store that a host's flags name. */
export interface Place {
  readonly store: Store;
  /** To follow "in". It holds no password. */
  readonly name: string;
  /** For a tool that finds nothing: why that may be. */
  readonly hint: string;
}

export interface Call {
  readonly config: Config;
  readonly games: readonly Game[];
  /** The words after the subcommand, joined by spaces. */
  readonly typed: string;
  /** Which of the tool's own switches were given. */
  readonly switches: readonly string[];
  readonly log: Log;
  /** It is closed when the tool has finished. */
  open(purpose: 'read' | 'write'): Promise<Place>;
  /** A remark beside the output, which a pipe does not get. */
  note(line: string): void;
}

/** The lines to print, or the sentence that says why not. Either may quote users' text. */
export type Report = Result<readonly string[]>;

/** A subcommand of `lora`. It talks to the store alone, so only someone who can reach that can use it. */
export interface Tool {
  /** As commander reads it, such as `close <code>`. */
  readonly usage: string;
  /** Its one argument may be typed as several words, as in `K7M 2QX`. */
  readonly allowsSpaces?: boolean;
  readonly help: string;
  /** Each one's help, by its name: `all` is `--all`. */
  readonly switches?: Readonly<Record<string, string>>;
  run(call: Call): Promise<Report>;
}
