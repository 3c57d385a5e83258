import type { MannerName, Seat } from '../../../core/game.ts';
import { majorityOf } from '../../../core/majority.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';

/** On calling it a day. A vote stands from round to round until it is taken back. */
export interface Vote {
  readonly electors: readonly Seat[];
  readonly needed: number;
  readonly cast: readonly Seat[];
  /** Who has taken a vote back in this round. Once is the limit, since every change is a line in the journal. */
  readonly withdrawn: readonly Seat[];
}

export type VoteRefusal = 'bots-do-not-vote' | 'already-called' | 'not-called' | 'vote-stands';

/** People who share a device have agreed aloud, so one speaks for all. */
export function openVote(electors: readonly Seat[], manner: MannerName): Vote {
  const needed = manner === 'one-device' ? 1 : majorityOf(electors.length);
  return { electors, needed, cast: [], withdrawn: [] };
}

export function castVote(vote: Vote, seat: Seat): Result<Vote, VoteRefusal> {
  if (!vote.electors.includes(seat)) return refuse('bots-do-not-vote');
  if (vote.cast.includes(seat)) return refuse('already-called');
  return accept({ ...vote, cast: [...vote.cast, seat] });
}

export function withdrawVote(vote: Vote, seat: Seat): Result<Vote, VoteRefusal> {
  if (!vote.cast.includes(seat)) return refuse('not-called');
  if (vote.withdrawn.includes(seat)) return refuse('vote-stands');
  return accept({ ...vote, cast: vote.cast.filter((each) => each !== seat), withdrawn: [...vote.withdrawn, seat] });
}

export function isCarried({ cast, needed }: Vote): boolean {
  return cast.length >= needed;
}
