import { parseTick } from '../core/fields.ts';
import type { Fields, Game } from '../core/game.ts';
import type { Translate } from '../i18n/translate.ts';
import { parseLevel } from '../match/commands.ts';
import { botsForOne } from '../match/lobby.ts';
import type { Summary } from '../match/players.ts';
import { type OptionFields, optionFields } from './options.ts';
import type { Listing } from './presenter.ts';
import { textOf } from './visitor.ts';

/** What the home page needs to offer a game: a table for friends, or one of bots. */
export interface GameForm extends OptionFields {
  readonly id: string;
  readonly seats: Game['seats'];
  readonly nickname: string;
  readonly isPublic: boolean;
  readonly bots: number;
  readonly levels: readonly { readonly level: string; readonly chosen: boolean }[];
}

/** Filled in with what was `typed` into it and refused, or else with what the visitor chose last. */
export function gameForm({ game, presenter }: Listing, summary: Summary, t: Translate, typed?: Fields): GameForm {
  const level = parseLevel(typed?.level, game) ?? game.bots?.usual;
  const names = optionNames(presenter);
  // The front door's Play now sends a level alone, and says nothing of the other fields.
  const filled = typed && ['nickname', ...names].some((name) => name in typed) ? typed : undefined;
  const given = filled ?? summary.options[game.id] ?? {};
  return {
    id: game.id,
    seats: game.seats,
    nickname: filled ? textOf(filled.nickname) : summary.nickname,
    isPublic: parseTick(typed?.public) === true,
    bots: botsForOne(game),
    levels: (game.bots?.levels ?? []).map((each) => ({ level: each, chosen: each === level })),
    ...optionFields(game.id, presenter, acceptable(game, names, given), t),
  };
}

export function optionNames({ ticks = [], selections = [] }: Listing['presenter']): string[] {
  return [...ticks, ...selections.map(({ name }) => name)];
}

/** One bad value falls back to the game's default, and the others stay. */
function acceptable(game: Game, names: readonly string[], given: Fields): Fields {
  const parse = (fields: Fields): Fields | undefined => game.parseOptions(fields) as Fields | undefined;
  return (
    parse(given) ??
    Object.fromEntries(names.map((name) => [name, (parse({ [name]: given[name] }) ?? parse({}))?.[name]]))
  );
}
