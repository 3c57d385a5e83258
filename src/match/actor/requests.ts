import { readOptions } from '../../core/fields.ts';
import type { Fields, GameRefusal, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Absences } from '../decisions/absences.ts';
import { ballotsOf, voteOn } from '../decisions/ballots.ts';
import { type ClaimRefusal, confirmClaim, isBarred } from '../decisions/claims.ts';
import { backMotion, type MotionRefusal } from '../decisions/motions.ts';
import { objection } from '../decisions/objections.ts';
import type { TableClocks } from '../decisions/table-clocks.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { Command } from '../model/commands.ts';
import type { MatchEvent } from '../model/events.ts';
import { seatFor, seatOnOffer, veterans } from '../model/lobby.ts';
import { isPaused, type Match } from '../model/match.ts';
import { mayStopCountdown, promptOf } from '../model/prompts.ts';
import { freeBotName, hostOf, seatsBeside, vacantSeat } from '../model/seats.ts';
import { parseClock } from '../model/timing.ts';
import type { PlayerId } from '../secrets.ts';

export type RequestRefusal =
  | GameRefusal
  | MotionRefusal
  | ClaimRefusal
  | 'stale'
  | 'paused'
  | 'still-here'
  | 'host-only'
  | 'host-stays'
  | 'table-full'
  | 'seat-taken'
  | 'one-device'
  | 'already-started'
  | 'bad-options';

/** The commands that change the match itself, and so go into its journal. */
export type Request = Exclude<Command, { type: 'hint' | 'say' | 'nudge' }>;

type Asked = Result<MatchEvent | undefined, RequestRefusal>;

/** The event that a seat asks for, if it is that seat's to ask. Undefined when things already stand that way. */
export function eventFor(match: Match, { absences, turns }: TableClocks, seat: Seat, request: Request): Asked {
  const { seats } = match;
  const noRoom = (): Asked => refuse(match.playthrough ? 'already-started' : 'table-full');
  switch (request.type) {
    case 'move': {
      if (isPaused(match)) return refuse('paused');
      const prompt = promptOf(match, seat);
      // A seat with no decision is refused by the game, which can say why.
      return prompt && prompt !== request.prompt ? refuse('stale') : accept({ type: 'move', seat, move: request.move });
    }
    case 'motion':
      return backMotion(match, absences, seat, request.motion);
    case 'vote': {
      const ballot = ballotsOf(match, absences, turns).find((each) => each.seat === request.seat);
      return voteOn(match, ballot, seat, request.choice);
    }
    case 'confirm':
      return confirmClaim(match, absences, seat, request.seat);
    case 'object':
      return accept(objection(match, absences, seat, request));
    case 'stop-countdown':
      return accept(mayStopCountdown(match) ? request : undefined);
    case 'here':
      return accept(seats[seat - 1]?.idle ? { type: 'reclaim', seat } : undefined);
    case 'free':
      return free(match, absences, seat, request);
    case 'bot': {
      if (request.seat && seats[request.seat - 1]) return accept(undefined);
      const vacant = request.seat ?? vacantSeat(seats);
      return vacant ? accept({ type: 'bot', seat: vacant, name: freeBotName(seats), level: request.level }) : noRoom();
    }
    case 'companion': {
      const vacant = vacantSeat(seats);
      const player = seats[seat - 1]?.player as PlayerId;
      return vacant ? accept({ type: 'companion', seat: vacant, name: request.name, player }) : noRoom();
    }
    case 'ready': {
      if (match.playthrough) return refuse('already-started');
      const asksAnew = request.players !== undefined && request.players !== match.expected && seat === hostOf(seats);
      return accept(match.ready.includes(seat) === request.ready && !asksAnew ? undefined : { ...request, seat });
    }
    case 'options':
      return changeOptions(match, request.options);
    case 'rematch':
      return accept({ ...request, seat });
    case 'assist':
      return accept(`${request.assists}` === `${seats[seat - 1]?.assists}` ? undefined : { ...request, seat });
  }
}

/** Someone who names no seat gets whichever is on offer. */
export function sitting(
  match: Match,
  player: PlayerId,
  name: string,
  assists: readonly string[],
  picked?: Seat,
  loadout?: unknown,
): Asked {
  if (isBarred(match, player)) return refuse('removed');
  if (!seatOnOffer(match)) return refuse(mannerOf(match).sharesDevice ? 'one-device' : 'table-full');
  const seat = picked ?? (seatFor(match, name) as Seat);
  const occupant = match.seats[seat - 1];
  return occupant && !occupant.open
    ? refuse('seat-taken')
    : accept({ type: 'sit', seat, name, player, assists, loadout });
}

export function equipping({ seats, playthrough }: Match, seat: Seat, loadout: unknown): Asked {
  if (playthrough) return refuse('already-started');
  const isSame = JSON.stringify(loadout) === JSON.stringify(seats[seat - 1]?.loadout);
  return accept(isSame ? undefined : { type: 'loadout', seat, loadout });
}

/** Anyone frees the seat of a bot or of someone away, though no newcomer the host's. Only the host removes someone present. */
function free(
  match: Match,
  absences: Absences,
  asker: Seat,
  { seat, remove }: Extract<Request, { type: 'free' }>,
): Asked {
  const { seats } = match;
  const host = hostOf(seats);
  const isCompanion = seat !== asker && seatsBeside(seats, asker).includes(seat);
  if (!seats[seat - 1]?.player || isCompanion) return accept({ type: 'leave', seat });
  if (asker !== host && (remove || (seat !== host && mannerOf(match).onlyHostFrees))) return refuse('host-only');
  if (remove && seat !== host) return accept({ type: 'leave', seat, why: 'removed' });
  if (!absences.awaySince(seat)) return refuse('still-here');
  return seat === host && !veterans(match).includes(asker)
    ? refuse('host-stays')
    : accept({ type: 'leave', seat, why: 'freed' });
}

function changeOptions(match: Match, changes: Fields): Asked {
  const read = readOptions(match.game, { ...(match.options as Fields), ...changes });
  if (!read.ok) return read;
  const options = read.value;
  const clock = 'clock' in changes && mannerOf(match).allowsClock ? parseClock(changes.clock) : match.clock;
  if (clock === undefined) return refuse('bad-options');
  if (clock !== match.clock) return accept({ type: 'options', options, clock });
  return accept(JSON.stringify(options) === JSON.stringify(match.options) ? undefined : { type: 'options', options });
}
