import type { Game } from '../core/game.ts';
import { accept, type Result, refuse } from '../core/result.ts';
import type { Match } from '../match/model/match.ts';
import { NEWER_FORMAT, recoverLine } from '../match/model/recovery.ts';

/** Unlike a server, a tool leaves a journal that it cannot replay where it is. */
export function replay(games: readonly Game[], lines: readonly string[]): Result<Match, 'damaged' | 'newer-format'> {
  let match: Match | undefined;
  for (const line of lines) {
    const next = recoverLine(games, match, line);
    if (!next.ok) return refuse(next.refusal === NEWER_FORMAT ? NEWER_FORMAT : 'damaged');
    match = next.value;
  }
  return match ? accept(match) : refuse('damaged');
}

export const UNREADABLE = {
  damaged: 'its journal is damaged',
  'newer-format': 'a newer release of Lora wrote its journal',
} as const;
