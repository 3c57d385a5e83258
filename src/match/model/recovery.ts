import { z } from 'zod';
import type { Game } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { type Entry, EVENT_TYPES, entrySchema, headerSchema, NEWEST_VERSION, versionSchema } from './events.ts';
import { type Match, openMatch } from './match.ts';
import { applyEvent } from './reducer.ts';

/** The one reason that is no damage: a later release wrote the line, and would understand it. */
export const NEWER_FORMAT = 'newer-format';

interface Unchecked {
  readonly version?: unknown;
  readonly event?: { readonly type?: unknown };
}

/** The match after one more line of its journal, or the reason that the line cannot follow. It starts with no match. */
export function recoverLine(games: readonly Game[], match: Match | undefined, line: string): Result<Match | undefined> {
  if (line.trim() === '') return accept(match);
  try {
    const stored: Unchecked = JSON.parse(line);
    if (isNewer(stored)) return refuse(NEWER_FORMAT);
    if (!match) return open(games, stored);
    if (stored.version !== undefined) return accept({ ...match, ...versionSchema.strict().parse(stored) });
    return replay(match, entrySchema.parse(stored));
  } catch (error) {
    if (error instanceof z.ZodError) return refuse(z.prettifyError(error));
    // A syntax error quotes the line, which may hold a hand.
    return refuse(error instanceof SyntaxError ? 'It is not JSON' : `${error}`);
  }
}

function isNewer({ version, event }: Unchecked): boolean {
  const isUnknownEvent = typeof event?.type === 'string' && !EVENT_TYPES.includes(event.type);
  return isUnknownEvent || (typeof version === 'number' && version > NEWEST_VERSION);
}

function open(games: readonly Game[], stored: unknown): Result<Match> {
  const header = headerSchema.parse(stored);
  const game = games.find(({ id }) => id === header.game);
  if (!game) return refuse(NEWER_FORMAT);
  const options = game.parseOptions(header.options);
  if (options === undefined) return refuse('The game does not offer these options');
  const arrangement = game.arrangements?.parse(header.arrangement, options);
  if (arrangement === undefined && header.arrangement !== undefined) return refuse('The game has no such arrangement');
  const { version, at, clock = 0, unhurried = false } = header;
  return accept({ ...openMatch(game, options, at, header.public, { clock, unhurried }), version, arrangement });
}

function replay(match: Match, { event, at, draws = [] }: Entry): Result<Match> {
  let drawn = 0;
  let inRange = true;
  const applied = applyEvent(match, event, at, (below) => {
    const draw = draws[drawn++] ?? below;
    inRange &&= draw < below;
    return draw % below;
  });
  if (!applied.ok) return refuse(`The ${event.type} is refused: ${applied.refusal}`);
  return inRange && drawn === draws.length ? applied : refuse(`The draws are not those that this ${event.type} makes`);
}
