import type { Fields, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { mannerOf } from '../manners/manner-of.ts';
import type { Command } from '../model/commands.ts';
import type { MatchEvent } from '../model/events.ts';
import { seatsBeside } from '../model/lobby.ts';
import type { Match } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';
import { freeBotName, people, vacantSeat } from '../model/seats.ts';
import type { PlayerId } from '../secrets.ts';
import type { Absences } from './absences.ts';

export type RequestRefusal = 'stale' | 'still-here' | 'host-only' | 'table-full' | 'already-started' | 'bad-options';

/** The commands that change the match itself, and so go into its journal. */
export type Request = Exclude<Command, { type: 'hint' | 'vote' | 'say' }>;

/** The event that a seat asks for, if it is that seat's to ask. Undefined when things already stand that way. */
export function eventFor(
  match: Match,
  absences: Absences,
  seat: Seat,
  request: Request,
): Result<MatchEvent | undefined, RequestRefusal> {
  const { game, seats } = match;
  const noRoom = (): Result<never, RequestRefusal> => refuse(match.playthrough ? 'already-started' : 'table-full');
  switch (request.type) {
    case 'move': {
      const prompt = promptOf(match, seat);
      // A seat with no decision is refused by the game, which can say why.
      return prompt && prompt !== request.prompt ? refuse('stale') : accept({ type: 'move', seat, move: request.move });
    }
    case 'free': {
      const isPerson = seats[request.seat - 1]?.player !== undefined;
      if (isPerson && mannerOf(match).onlyHostFrees && people(seats)[0] !== seat) return refuse('host-only');
      const isCompanion = request.seat !== seat && seatsBeside(seats, seat).includes(request.seat);
      const isHere = isPerson && !absences.awaySince(request.seat);
      return isHere && !isCompanion ? refuse('still-here') : accept({ type: 'leave', seat: request.seat });
    }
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
    case 'ready':
      if (match.playthrough) return refuse('already-started');
      return accept(match.ready.includes(seat) === request.ready ? undefined : { ...request, seat });
    case 'options': {
      const options = game.parseOptions({ ...(match.options as Fields), ...request.options }) as Fields | undefined;
      if (!options) return refuse('bad-options');
      return accept(
        JSON.stringify(options) === JSON.stringify(match.options) ? undefined : { type: 'options', options },
      );
    }
    case 'rematch':
      return accept({ type: 'rematch', seat });
    case 'assist':
      return accept(`${request.assists}` === `${seats[seat - 1]?.assists}` ? undefined : { ...request, seat });
  }
}
