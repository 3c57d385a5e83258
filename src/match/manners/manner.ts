import type { MannerName, Seat } from '../../core/game.ts';
import type { MatchEvent } from '../model/events.ts';
import type { Match, Playthrough } from '../model/match.ts';
import type { Choice } from '../model/proposals.ts';

/** A choice on a ballot, with whose votes count for it and how many carry it. */
export interface Offer {
  readonly choice: Choice;
  readonly electors: readonly Seat[];
  readonly needed: number;
}

/** Who is not connected. */
export interface Presence {
  readonly away: readonly Seat[];
  /** Away for longer than a dropped link explains. */
  isOverdue(seat: Seat): boolean;
  /** Away because the table broke up, and it has not come together again since. */
  leftTogether(seat: Seat): boolean;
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
  /** In the lobby, only the host may free another person's seat. */
  readonly onlyHostFrees: boolean;
  /** Time away counts only while another player is there to wait. */
  readonly waitNeedsWitness: boolean;
  /** How long a player may be away before the others are offered ways to go on. */
  readonly graceMs: number;
  /** People are waiting for each other, so a slow player is shown and can be voted on, and a countdown can be stopped. */
  readonly mindsDelay: boolean;
  readonly allowsClock: boolean;
  /** The others can vouch for someone who asks for their seat from another browser. */
  readonly allowsClaims: boolean;
  /** Chat goes into the journal, for those who come later. */
  readonly keepsChat: boolean;
  /** How long a lobby is kept after its last change. */
  readonly lobbyMs: number;
  /** How long a player's socket may be silent before it is pinged. After twice that it is dropped. */
  readonly pingMs: number;
  /** Whether the table is asked what to do about this absent seat. */
  misses(match: Match, playthrough: Playthrough, seat: Seat): boolean;
  /** Who decides that. */
  electors(match: Match, presence: Presence): Seat[];
  /** Who decides a motion that can be undone, such as a pause. */
  attendees(match: Match, presence: Presence): Seat[];
  /** Who has a say in ending the game. */
  stakeholders(match: Match, presence: Presence): Seat[];
  offers(match: Match, absent: Seat, electors: readonly Seat[], stakeholders: readonly Seat[]): Offer[];
  /** What an absence does to the game at once, with nobody asking. */
  onAbsence(match: Match, playthrough: Playthrough, presence: Presence): MatchEvent | undefined;
  wantsRematch(match: Match, presence: Presence): boolean;
}
