import type { MannerName, Seat } from '../../core/game.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match, Playthrough } from '../model/match.ts';

/** What the table can decide about an absent player. */
export const CHOICES = ['wait', 'bot', 'open', 'end', 'walkover'] as const;
export type Choice = (typeof CHOICES)[number];

export interface Proposal {
  readonly choice: Choice;
  readonly needed: number;
}

/** Who is not connected. */
export interface Presence {
  readonly away: readonly Seat[];
  /** Away for longer than a dropped link explains. */
  isOverdue(seat: Seat): boolean;
}

/** How people share a table. Shared code asks a manner these questions, and never asks which manner it is. */
export interface Manner {
  readonly name: MannerName;
  /** One browser holds every seat, and acts for the first that has a decision. */
  readonly sharesDevice: boolean;
  /** A name plate says how long its player has been away. */
  readonly showsAbsence: boolean;
  /** Bots play, and a lobby stays listed, while nobody is connected. */
  readonly goesOnUnattended: boolean;
  /** In the lobby, only the first person at the table may free another person's seat. */
  readonly onlyHostFrees: boolean;
  /** Time away counts only while another player is there to wait. */
  readonly waitNeedsWitness: boolean;
  /** How long a player's socket may be silent before it is pinged. After twice that it is dropped. */
  readonly pingMs: number;
  /** Whether the table is asked what to do about this absent seat. */
  misses(match: Match, playthrough: Playthrough, seat: Seat): boolean;
  /** Who decides that. */
  electors(match: Match, presence: Presence): Seat[];
  offers(match: Match, absent: Seat, electors: readonly Seat[]): Proposal[];
  /** What an absence does to the game at once, with nobody asking. */
  onAbsence(match: Match, playthrough: Playthrough, presence: Presence): MatchEvent | undefined;
  wantsRematch(match: Match, presence: Presence): boolean;
}
