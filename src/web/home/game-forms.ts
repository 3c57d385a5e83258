import { parseTick } from '../../core/fields.ts';
import type { Fields } from '../../core/game.ts';
import type { Translate } from '../../i18n/translate.ts';
import { mannerOf } from '../../match/manners/manner-of.ts';
import { parseLevel } from '../../match/model/commands.ts';
import { botsForOne } from '../../match/model/lobby.ts';
import { CLOCKS, parseClock } from '../../match/model/timing.ts';
import type { Summary } from '../../players/summary.ts';
import { textOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import { type OptionFields, optionFields } from '../render/options.ts';

/** What a page needs to offer a game: a table for friends, or one of bots. */
export interface GameForm extends OptionFields {
  readonly id: string;
  readonly nickname: string;
  readonly isPublic: boolean;
  /** Empty for a game that has no clock. */
  readonly clocks: readonly number[];
  readonly clock: number;
  readonly bots: number;
  readonly levels: readonly { readonly level: string; readonly chosen: boolean }[];
  readonly starter: { readonly ticked: boolean } | undefined;
  /** For rules that are folded away: what is set among them, and whether a refusal needs them open. */
  readonly fold: { readonly note: string; readonly isOpen: boolean };
}

export interface Remembered {
  readonly summary: Summary;
  readonly level: string | undefined;
}

/** Filled in with what was `typed` into it and refused, or else with what the visitor chose last. */
export function gameForm(listing: Listing, { summary, level }: Remembered, t: Translate, typed: Fields = {}): GameForm {
  const { game, presenter } = listing;
  const chosen = parseLevel(typed.level, game) ?? parseLevel(level, game) ?? game.bots?.usual;
  const filled = statesOptions(listing, typed);
  const given = filled ? typed : (summary.options[game.id] ?? {});
  const isNewcomer = !summary.games.some((played) => played.game === game.id && played.outcome?.endedEarly === false);
  const fields = optionFields(game.id, presenter, acceptable(listing, given), t);
  return {
    id: game.id,
    nickname: 'nickname' in typed ? textOf(typed.nickname) : summary.nickname,
    isPublic: parseTick(typed.public) === true,
    clocks: mannerOf({ game, options: game.parseOptions({}) }).allowsClock ? CLOCKS : [],
    clock: parseClock(typed.clock) ?? 0,
    bots: botsForOne(game),
    levels: (game.bots?.levels ?? []).map((each) => ({ level: each, chosen: each === chosen })),
    starter: isNewcomer && presenter.starter ? { ticked: !filled || parseTick(typed.starter) === true } : undefined,
    ...fields,
    fold: foldOf(fields),
  };
}

function foldOf({ ticks, section }: OptionFields): GameForm['fold'] {
  const form = section?.form();
  const labels = ticks.filter(({ ticked }) => ticked).map(({ label }) => label);
  return { note: [...labels, ...(form?.isSet ? [section?.title] : [])].join(', '), isOpen: form?.isRefused === true };
}

/** A browser sends nothing for an unticked box, so a form that shows every option says so in `all-options`. */
export function statesOptions({ presenter }: Listing, typed: Fields): boolean {
  return ['all-options', ...optionNames(presenter), ...(presenter.section?.names ?? [])].some((name) => name in typed);
}

function optionNames({ ticks = [], selections = [] }: Listing['presenter']): string[] {
  return [...ticks, ...selections.map(({ name }) => name)];
}

/** One bad value falls back to the game's default, and the others stay. A section gets its fields as they were typed. */
export function acceptable({ game, presenter }: Listing, given: Fields): Fields {
  const parse = (fields: Fields): Fields | undefined => game.parseOptions(fields) as Fields | undefined;
  const alone = (name: string): unknown => (parse({ [name]: given[name] }) ?? parse({}))?.[name];
  return parse(given) ?? { ...given, ...Object.fromEntries(optionNames(presenter).map((name) => [name, alone(name)])) };
}
