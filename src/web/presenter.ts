import type { Game, Progress, Seat } from '../core/game.ts';
import type { Key, Translate } from '../i18n/translate.ts';
import type { Scene } from '../match/scene.ts';
import type { Offer } from './options.ts';
import { roomRegions } from './room-regions.ts';
import { type Layout, layoutOf, type Region } from './screen.ts';

/** A panel behind a button in the table's bar. Regions whose slot is its id fill it. */
export interface Drawer {
  readonly id: string;
  readonly icon: string;
  readonly title: Key;
}

/** Whose game a record page shows, and which of its seats is the reader's. */
export interface Audience {
  readonly names: readonly string[];
  readonly me: Seat | undefined;
}

/**
 * Turns a game's views into what its templates need. Beside its regions, a game has the templates
 * `rules` and `record` in its folder under `views/`, and texts whose keys start with its id.
 */
export interface Presenter<View = unknown, Options = unknown, Replay = unknown> extends Offer {
  /** Its pages do without the deck's pictures. */
  readonly cardless?: boolean;
  readonly drawers: readonly Drawer[];
  readonly regions: readonly Region<Scene<View, Options>>[];
  /** Names a stretch of play in which its `steady` regions stay as they are. Undefined between two such. */
  chapterOf?(view: View): unknown;
  /** The name of a group of scores in a player's averages. */
  partName?(part: string, t: Translate): string;
  /** "Deal 3 of 28", in a player's list of matches. */
  wordProgress?(progress: Progress, t: Translate): string;
  rulesPage(t: Translate): object;
  recordPage(view: View, names: readonly string[], t: Translate): object;
  replayPage?(replay: Replay, names: readonly string[], t: Translate): object;
  adviceOf?(replay: Replay, verdicts: readonly unknown[], audience: Audience): object;
  reviewPage?(view: View, parts: readonly (readonly unknown[])[], audience: Audience, t: Translate): object;
  sheetRows(view: View, names: readonly string[], t: Translate): (string | number)[][];
}

export interface Listing {
  readonly game: Game;
  readonly presenter: Presenter;
  /** The game's own regions, with those that every table has. */
  readonly layout: Layout;
}

export function listing<State, Move, View, Options, Replay>(
  game: Game<State, Move, View, Options, Replay>,
  presenter: Presenter<View, Options, Replay>,
): Listing {
  return { game, presenter, layout: layoutOf(roomRegions(game, presenter, presenter.regions), presenter.chapterOf) };
}
