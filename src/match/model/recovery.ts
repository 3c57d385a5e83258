import type { Game } from '../../core/game.ts';
import type { Entry, Header } from './events.ts';
import { applyEvent, type Match, openMatch } from './match.ts';

/** Undefined when the entries are not a match that this game could have produced. */
export function recoverMatch(game: Game, header: Header, entries: readonly Entry[]): Match | undefined {
  const options = game.parseOptions(header.options);
  if (options === undefined) return undefined;
  let match = openMatch(game, options, header.at, header.public);
  let draws: readonly number[] = [];
  let drawn = 0;
  let faithful = true;
  const random = (below: number): number => {
    const draw = draws[drawn++] ?? below;
    faithful &&= draw < below;
    return draw % below;
  };
  for (const entry of entries) {
    draws = entry.draws ?? [];
    drawn = 0;
    const applied = applyEvent(match, entry.event, entry.at, random);
    if (!applied.ok || !faithful || drawn !== draws.length) return undefined;
    match = applied.value;
  }
  return match;
}
