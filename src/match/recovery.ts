import type { Game } from '../core/game.ts';
import type { Entry, Header } from './events.ts';
import { applyEvent, type Match, openMatch } from './match.ts';

/** Undefined when the entries are not a match that this game could have produced. */
export function recoverMatch(game: Game, header: Header, entries: readonly Entry[]): Match | undefined {
  const options = game.parseOptions(header.options);
  if (options === undefined) return undefined;
  let match = openMatch(game, options, header.at, header.public);
  for (const { event, at, draws = [] } of entries) {
    let drawn = 0;
    let faithful = true;
    const applied = applyEvent(match, event, at, (below) => {
      const draw = draws[drawn++] ?? below;
      faithful &&= draw < below;
      return draw % below;
    });
    if (!applied.ok || !faithful || drawn !== draws.length) return undefined;
    match = applied.value;
  }
  return match;
}
