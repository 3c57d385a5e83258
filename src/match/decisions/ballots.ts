import type { Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Offer } from '../manners/manner.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { MatchEvent } from '../model/events.ts';
import { isPaused, type Match, type Playthrough } from '../model/match.ts';
import { awaitedPeople } from '../model/prompts.ts';
import type { Choice } from '../model/proposals.ts';
import { people } from '../model/seats.ts';
import { type Absences, WAIT_MS } from './absences.ts';
import { ending } from './motions.ts';
import { afterAye, type Tally, tallyOf } from './tally.ts';
import type { Turns } from './turns.ts';

/** What the table may do about one player who is away, or who is there and holds it up. */
export interface Ballot {
  readonly seat: Seat;
  readonly isAway: boolean;
  /** Since when the table has been without them. */
  readonly since: number | undefined;
  /** Play is waiting for this very seat. */
  readonly isPressing: boolean;
  readonly offers: readonly (Offer & Tally)[];
}

export function ballotsOf(match: Match, absences: Absences, turns: Turns): Ballot[] {
  const { playthrough, seats } = match;
  if (!playthrough || playthrough.outcomes || isPaused(match)) return [];
  const manner = mannerOf(match);
  return people(seats).flatMap((seat) => {
    const isAway = absences.awaySince(seat) !== undefined;
    const { idle, waitedAt = 0 } = seats[seat - 1] ?? {};
    const isMissed = isAway && absences.isDue(seat) && manner.misses(match, playthrough, seat);
    // At leisure no turn is timed, and a tab that was left open must not hold the table up for ever.
    const isStalling = manner.mindsDelay
      ? turns.isDue(seat)
      : manner.goesOnUnattended && Date.now() - waitedAt >= WAIT_MS && manner.misses(match, playthrough, seat);
    if (!isMissed && !idle && (isAway || !isStalling)) return [];
    // Those who are holding the table up have no vote on one another, but the game is still theirs to end.
    const isHoldingUp = (each: Seat): boolean => each === seat || (turns.isDue(seat) && turns.awaited.includes(each));
    const electors = manner.electors(match, absences).filter((each) => isMissed || !isHoldingUp(each));
    const stakeholders = manner.stakeholders(match, absences).filter((each) => isMissed || each !== seat);
    const offers = manner
      .offers(match, seat, electors, stakeholders)
      .map((offer) => ({ ...offer, ...tallyOf(match, { choice: offer.choice, about: seat }, offer.electors) }));
    const since = isMissed || !manner.mindsDelay ? goneSince(match, playthrough, seat, absences) : turns.since(seat);
    return [{ seat, isAway: isMissed, since, isPressing: awaitedPeople(match).includes(seat), offers }];
  });
}

/** Where being away is the rule, what counts is how long the table has waited. */
function goneSince(match: Match, { turnAt }: Playthrough, seat: Seat, absences: Absences): number | undefined {
  return mannerOf(match).showsAbsence ? absences.awaySince(seat) : (match.seats[seat - 1]?.away?.since ?? turnAt);
}

export function voteOn(
  match: Match,
  ballot: Ballot | undefined,
  voter: Seat,
  choice: Choice,
): Result<MatchEvent | undefined, 'no-vote'> {
  const offer = ballot?.offers.find((each) => each.choice === choice);
  if (!ballot || !offer || voter === ballot.seat) return refuse('no-vote');
  return accept(afterAye(match, { choice, about: ballot.seat }, offer, voter, outcomeOf(match, ballot, choice)));
}

function outcomeOf(match: Match, { seat, isAway }: Ballot, choice: Choice): MatchEvent {
  const idle = isAway ? undefined : true;
  switch (choice) {
    case 'wait':
      return { type: 'reclaim', seat };
    case 'bot':
      return { type: 'hold', seat, level: match.game.bots?.usual as string, idle };
    case 'open':
      return { type: 'open', seat, idle };
    case 'walkover':
      return { type: 'forfeit', seat };
    case 'end':
      return ending(match);
  }
}
