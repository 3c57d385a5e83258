import type { Tool } from '../command/tool.ts';
import type { Judged } from '../core/coach.ts';
import type { Fields, Game, Progress, Seat } from '../core/game.ts';
import type { Texts } from '../i18n/texts.ts';
import type { Key, Translate } from '../i18n/translate.ts';
import type { Scene } from '../match/actor/scene.ts';
import type { GivenAway } from '../players/summary.ts';
import type { Extension, ExtensionNeeds } from './extension.ts';
import { type Layout, layoutOf, type Region } from './render/screen.ts';
import { roomRegions, type Surround } from './table/room-regions.ts';

/** A panel behind a button in the table's bar. Regions whose slot is its id fill it. */
export interface Drawer {
  readonly id: string;
  readonly icon: string;
  readonly title: Key;
}

/** Whose game a record page shows, and which of its seats is the reader's. */
export interface Reader {
  readonly names: readonly string[];
  readonly me: Seat | undefined;
}

/** A player's record of the points that they give away, at `/record/ID`, in the template `ID/progress`. */
export interface ProgressPage<View = unknown> {
  /** Sums up the verdicts on the moves that one person made in each part of a finished playthrough. */
  givenAway(view: View, parts: readonly (readonly Judged[])[]): GivenAway;
  /** The oldest game is first. */
  present(games: readonly GivenAway[], t: Translate): object;
}

/** Turns a game's views into what its templates need. docs/adding-a-game.md lists the templates and texts. */
export interface Presenter<View = unknown, Options = unknown, Replay = unknown> extends Surround {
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
  /** The query may hold a table's options, for a page that follows them. */
  rulesPage(t: Translate, query: Fields): object;
  recordPage(view: View, names: readonly string[], t: Translate): object;
  replayPage?(replay: Replay, names: readonly string[], t: Translate): object;
  adviceOf?(replay: Replay, verdicts: readonly unknown[], reader: Reader, t: Translate): object;
  reviewPage?(view: View, parts: readonly (readonly unknown[])[], reader: Reader, t: Translate): object;
  readonly progress?: ProgressPage<View>;
  sheetRows(view: View, names: readonly string[], t: Translate): (string | number)[][];
}

/** All that a game hands the catalog. */
interface GameParts<State = unknown, Move = unknown, View = unknown, Options = unknown, Replay = unknown> {
  readonly game: Game<State, Move, View, Options, Replay>;
  readonly presenter: Presenter<View, Options, Replay>;
  readonly texts: Texts;
  /** The module that searches for its bots and its coach, off the event loop. */
  readonly worker?: URL;
  /** Called once for each server. */
  readonly extend?: (needs: ExtensionNeeds) => Extension;
  /** Subcommands for the host, about the game's own documents. */
  readonly tools?: readonly Tool[];
}

export interface Listing extends GameParts {
  /** The game's own regions, with those that every table has. */
  readonly layout: Layout;
}

export function listing<State, Move, View, Options, Replay>(
  parts: GameParts<State, Move, View, Options, Replay>,
): Listing {
  const { game, presenter } = parts;
  return { ...parts, layout: layoutOf(roomRegions(game, presenter, presenter.regions), presenter.chapterOf) };
}
