import type { Game } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { EventOf, MatchEvent } from './events.ts';
import type { Match } from './match.ts';

/** The loadouts that an event holds, and so adds to the journal. */
export function loadoutsIn(event: MatchEvent): unknown[] {
  const held = event.type === 'start' ? (event.loadouts ?? []) : 'loadout' in event ? [event.loadout] : [];
  return held.filter((each) => each !== undefined && each !== null);
}

/** Having none is no fault. */
export function parseLoadout({ loadouts }: Game, stored: unknown): Result<unknown, 'malformed'> {
  if (stored === undefined || stored === null) return accept(undefined);
  const loadout = loadouts?.parse(stored);
  return loadout === undefined ? refuse('malformed') : accept(loadout);
}

/** What chance picks is stored whole, so that a later release may pick among others. */
export function withDrawnLoadouts(start: EventOf<'start'>, match: Match, random: Random): EventOf<'start'> {
  const { loadouts } = match.game;
  const held = match.seats.flatMap((occupant) => (occupant ? [occupant.loadout] : []));
  const brought = held.filter((loadout) => loadout !== undefined);
  if (!loadouts || brought.length === held.length) return start;
  const drawn = held.map((loadout) => (loadout === undefined ? loadouts.any(random, match.options, brought) : null));
  return { ...start, loadouts: drawn };
}
