import { actingSeat, promptOf } from '../match/actor/steps.ts';
import type { Match } from '../match/model/match.ts';
import type { Registry } from '../match/registry.ts';
import type { PlayerId } from '../match/secrets.ts';
import type { Played } from './players.ts';

/** Waking replays a journal while every table waits. What one question leaves asleep, the next one wakes. */
export const WAKES_A_QUESTION = 5;
const SLEEPERS_CONSIDERED = 50;

/**
 * The prompt that a player faces in each of these games, by code. Only a match at leisure is woken to be asked:
 * any other has left memory because nobody is there to wait for a move.
 */
export function turnsOf(registry: Registry, player: PlayerId, games: readonly Played[]): Map<string, string> {
  const running = games.filter(({ roundId, outcome }) => roundId && !outcome);
  const sleepers = running.filter(({ code, leisure }) => leisure && !registry.awake(code));
  let wakes = 0;
  for (const { code } of sleepers.slice(0, SLEEPERS_CONSIDERED)) {
    // A match that is gone must not use up the turn of those behind it.
    if (registry.find(code).ok && ++wakes === WAKES_A_QUESTION) break;
  }
  const turns = new Map<string, string>();
  for (const { code, roundId } of running) {
    const match = registry.awake(code)?.match;
    const prompt = match && match.playthrough?.id === roundId && decisionOf(match, player);
    if (prompt) turns.set(code, prompt);
  }
  return turns;
}

/** A seat that a bot is holding keeps nobody waiting. */
function decisionOf(match: Match, player: PlayerId): string | undefined {
  const seat = actingSeat(match, player);
  return seat && !match.seats[seat - 1]?.bot ? promptOf(match, seat) : undefined;
}
