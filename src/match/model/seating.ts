import type { Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { PlayerId } from '../secrets.ts';
import type { EventOf } from './events.ts';
import type { Exit, Match } from './match.ts';
import { proposalOn, withoutSeat } from './proposals.ts';
import { hostOf, namesOf, type Occupant, seatOf, seatsBeside } from './seats.ts';
import { sameNickname } from './text.ts';

const EXITS_KEPT = 20;

export type SeatingRefusal = 'table-full' | 'nickname-taken' | 'already-seated' | 'seat-empty' | 'already-claimed';

type Seated = Result<Match, SeatingRefusal>;

export function sit(match: Match, seat: Seat, newcomer: Occupant): Seated {
  const sitting = match.seats[seat - 1];
  if (seat > match.seats.length || (sitting && !sitting.open)) return refuse('table-full');
  if (match.seats.some((other) => other && other !== sitting && sameNickname(other.name, newcomer.name))) {
    return refuse('nickname-taken');
  }
  const rank = Math.max(0, ...match.seats.map((occupant) => occupant?.rank ?? 0)) + 1;
  const seats = match.seats.with(seat - 1, { ...newcomer, rank, loadout: newcomer.loadout ?? sitting?.loadout });
  const playthrough = match.playthrough && {
    ...match.playthrough,
    names: namesOf(seats),
    takenOver: { ...match.playthrough.takenOver, [seat]: match.game.progress?.(match.playthrough.state).part ?? 0 },
  };
  return accept(handedOver({ ...match, seats, playthrough }, seat, sitting, 'given'));
}

export function leave(match: Match, { seat, why }: EventOf<'leave'>): Seated {
  const sitting = match.seats[seat - 1];
  if (!sitting) return refuse('seat-empty');
  const seats = match.seats.with(seat - 1, undefined);
  const expected = seat === hostOf(match.seats) ? 0 : match.expected;
  const left = handedOver(
    { ...match, seats, expected, ready: match.ready.filter((each) => each !== seat) },
    seat,
    sitting,
    why,
  );
  // Those who lost the seat to a claim have nothing left to take back.
  const losers = sitting.claimedFrom ?? [];
  return accept(losers.reduce((each, loser) => withExit(each, loser, { why: 'freed', name: sitting.name }), left));
}

export function reseat(match: Match, seat: Seat, change: (occupant: Occupant) => Partial<Occupant>): Seated {
  const occupant = match.seats[seat - 1];
  if (!occupant) return refuse('seat-empty');
  return accept({ ...match, seats: match.seats.with(seat - 1, { ...occupant, ...change(occupant) }) });
}

/** A device that is passed round takes all its seats along. */
export function transfer(match: Match, { seat, player, how }: EventOf<'transfer'>): Seated {
  const sitting = match.seats[seat - 1];
  if (seatOf(match.seats, player)) return refuse('already-seated');
  if (!sitting) return refuse('seat-empty');
  // Whoever had the seat first keeps the right to it, however often a false claimant passes it on.
  const losers = sitting.claimedFrom ?? [];
  const before = losers.includes(player) ? losers.slice(0, losers.indexOf(player)) : losers;
  const claimedFrom = how === 'claim' && sitting.player ? [...before, sitting.player] : before;
  const moved = seatsBeside(match.seats, seat);
  const seats = match.seats.map((occupant, index) =>
    occupant && moved.includes(index + 1)
      ? {
          name: occupant.name,
          assists: occupant.assists,
          rank: occupant.rank,
          loadout: occupant.loadout,
          player,
          claimedFrom,
        }
      : occupant,
  );
  const why = ({ claim: undefined, retake: 'retaken', link: 'moved' } as const)[how ?? 'link'];
  return accept(handedOver({ ...match, seats }, seat, sitting, why));
}

export function claim(match: Match, { seat: about, player: claimant }: EventOf<'claim'>): Seated {
  if (seatOf(match.seats, claimant)) return refuse('already-seated');
  if (!match.seats[about - 1]?.player) return refuse('seat-empty');
  if (proposalOn(match.proposals, { choice: 'claim', about })) return refuse('already-claimed');
  const others = match.proposals.filter((each) => each.claimant !== claimant);
  return accept({ ...match, proposals: [...others, { choice: 'claim', about, ayes: [], noes: [], claimant }] });
}

export function withExit(match: Match, player: PlayerId, exit: Exit): Match {
  // Asking for a seat must not wipe out that the host has removed this browser.
  if (exit.why === 'turned-down' && exitOf(match, player)?.why === 'removed') return match;
  const others = match.exits.filter((each) => each.player !== player);
  return { ...match, exits: [...others, { ...exit, player }].slice(-EXITS_KEPT) };
}

/** The seat that this browser lost to a claim, and may take back. */
export function claimedSeat({ seats }: Match, player: PlayerId): Seat | undefined {
  return seats.findIndex((occupant) => occupant?.claimedFrom?.includes(player)) + 1 || undefined;
}

export function exitOf(match: Match, player: PlayerId | undefined): Exit | undefined {
  if (!player || seatOf(match.seats, player)) return undefined;
  const retakable = claimedSeat(match, player);
  if (retakable) return { why: 'claimed', name: namesOf(match.seats)[retakable - 1] as string, retakable };
  const exit = match.exits.find((each) => each.player === player);
  return exit && { why: exit.why, name: exit.name };
}

function handedOver(match: Match, seat: Seat, former: Occupant | undefined, why: Exit['why'] | undefined): Match {
  const heir = match.seats[seat - 1]?.player;
  const proposals = withoutSeat(match.proposals, seat).filter(({ claimant }) => !claimant || claimant !== heir);
  const settled = { ...match, proposals, exits: match.exits.filter(({ player }) => player !== heir) };
  return former?.player && why ? withExit(settled, former.player, { why, name: former.name }) : settled;
}
