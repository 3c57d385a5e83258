import type { Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { mannerOf } from '../manners/manner-of.ts';
import { withRemark } from './chat.ts';
import type { EventOf, MatchEvent } from './events.ts';
import { loadoutsIn, parseLoadout } from './loadouts.ts';
import { isArrangedTable, type Match, matchWith, phaseOf } from './match.ts';
import { advance, changeState, close, move, type PlayRefusal, reopen, setPaused, start, takeBack } from './play.ts';
import { CHOICES, isClaim, isMotion, isOnBallot, MOTIONS, proposalOn, withAye, withNo } from './proposals.ts';
import { claim, leave, reseat, type SeatingRefusal, sit, transfer, withExit } from './seating.ts';
import { hostOf, namesOf, type Occupant, seatOf, seatsBeside } from './seats.ts';

export type MatchRefusal =
  | PlayRefusal
  | SeatingRefusal
  | 'own-devices'
  | 'already-voted'
  | 'no-vote'
  | 'other-circle'
  | 'arranged-table'
  | 'table-closed';

type Applied = Result<Match, MatchRefusal>;

const LOBBY_EVENTS: readonly MatchEvent['type'][] = ['bot', 'companion', 'leave', 'ready', 'options', 'loadout'];

/** Each would bring other people or other rules to a table that was arranged for one. */
const NOT_WHEN_ARRANGED: readonly MatchEvent['type'][] = ['circle', 'reopen', 'options'];

/** Live play and recovery both come through here. */
export function applyEvent(before: Match, event: MatchEvent, at: number, random: Random): Applied {
  if (before.isClosed) return refuse('table-closed');
  const storedLoadouts = before.storedLoadouts + loadoutsIn(event).length;
  const match = matchWith(before, { storedLoadouts, changedAt: at, latestAt: Math.max(before.latestAt, at) });
  const { game, seats } = match;
  if ('level' in event && !game.bots?.levels.includes(event.level)) return refuse('malformed');
  if (match.playthrough && LOBBY_EVENTS.includes(event.type)) return refuse('already-started');
  if (isArrangedTable(match) && NOT_WHEN_ARRANGED.includes(event.type)) return refuse('arranged-table');
  switch (event.type) {
    case 'move':
      return move(match, event, random);
    case 'start':
      return start(match, event, random);
    case 'expire':
      return changeState(match, (state) => game.timer(state)?.expire(random));
    case 'round':
      return changeState(match, (state) => game.simulation?.record(state, event.round, event.result));
    case 'stop':
      return changeState(match, (state) => game.stop(state));
    case 'pause':
      return changeState(match, (state) => game.race?.pause(state, event.away));
    case 'forfeit':
      return changeState(match, (state) => game.race?.forfeit(state, event.seat));
    case 'table-pause':
    case 'table-resume':
      return setPaused(match, event.type === 'table-pause');
    case 'stop-countdown':
      return advance(match, ({ state }) => accept({ stoppedTimer: game.timer(state)?.key }));
    case 'take-back':
      return takeBack(match, event.seat);
    case 'reopen':
      return reopen(match);
    case 'close':
      return close(match);
    case 'rematch':
      return askForRematch(match, event);
    case 'circle':
      // Whoever plays here becomes a member, so the table is no longer offered to strangers.
      return match.circle
        ? refuse('other-circle')
        : accept({ ...match, circle: event.circle, enrolledAt: at, isPublic: false });

    case 'sit': {
      const { seat, name, player, assists } = event;
      if (seatOf(seats, player)) return refuse('already-seated');
      const loadout = parseLoadout(game, event.loadout);
      return loadout.ok ? sit(match, seat, { name, player, assists, loadout: loadout.value }) : loadout;
    }
    case 'loadout': {
      const loadout = parseLoadout(game, event.loadout);
      if (!loadout.ok || loadout.value === undefined) return refuse('malformed');
      return reseat(match, event.seat, () => ({ loadout: loadout.value }));
    }
    case 'bot':
      return sit(match, event.seat, { name: event.name, player: undefined, bot: event.level, assists: [] });
    case 'companion':
      if (!mannerOf(match).sharesDevice) return refuse('own-devices');
      return sit({ ...match, ready: [] }, event.seat, { name: event.name, player: event.player, assists: [] });
    case 'leave':
      return leave(match, event);
    case 'ready':
      return accept(withReady(match, event));
    case 'options': {
      const options = game.parseOptions(event.options);
      // Those who were ready had agreed to something else.
      const changed = { ...match, options, clock: event.clock ?? match.clock, ready: [], expected: 0 };
      return options === undefined ? refuse('malformed') : accept(changed);
    }
    case 'link':
      return reseat(match, event.seat, () => ({ link: event.link }));
    case 'transfer':
      return transfer(match, event);
    case 'claim':
      return claim(match, event);
    case 'assist':
      return reseat(match, event.seat, () => ({ assists: event.assists }));

    case 'hold':
      return lend(match, event, { open: false, bot: event.level });
    case 'open':
      return lend(match, event, { open: true });
    case 'reclaim': {
      const own = { open: false, bot: undefined, idle: false, waitedAt: at };
      return reseat(withoutBallot(match, event.seat), event.seat, () => own);
    }
    case 'away': {
      // Fewer voters make a smaller majority, which old votes must not help to reach. Who left together still votes.
      const away = { since: event.since, together: event.together };
      const proposals = match.proposals.filter((each) => isClaim(each) || (event.together && isMotion(each)));
      return reseat({ ...match, proposals }, event.seat, () => ({
        away,
        idle: false,
      }));
    }
    case 'back':
      return reseat(withoutBallot(match, event.seat), event.seat, () => ({ away: undefined, waitedAt: undefined }));

    case 'vote':
    case 'object':
      return vote(match, event);
    case 'dismiss':
      return dismiss(match, event);
    case 'say':
      if (!seats[event.seat - 1]) return refuse('seat-empty');
      return accept({ ...match, chat: withRemark(match.chat, event.seat, namesOf(seats), event.remark, at) });
  }
}

function withReady(match: Match, { seat, ready, players = 0 }: EventOf<'ready'>): Match {
  const own = seatsBeside(match.seats, seat);
  const others = match.ready.filter((each) => !own.includes(each));
  const expected = seat === hostOf(match.seats) ? players : match.expected;
  return { ...match, expected, ready: ready ? [...others, ...own] : others };
}

function askForRematch(match: Match, { seat, everyone }: EventOf<'rematch'>): Applied {
  if (phaseOf(match) !== 'finished') return refuse('not-over');
  if (match.rematchVotes.includes(seat)) return refuse('already-voted');
  const rematchVotes = [...match.rematchVotes, ...seatsBeside(match.seats, seat)];
  return accept({ ...match, rematchVotes, rematchNeedsAll: match.rematchNeedsAll || everyone === true });
}

/**
 * Where no absence was noted, as at leisure, the player has been gone since the table began to wait.
 * A journal of version 1 never says that they came back, so it notes none.
 */
function lend(match: Match, { seat, idle }: EventOf<'hold' | 'open'>, change: Partial<Occupant>): Applied {
  const unnoted = match.version > 1 ? { since: match.playthrough?.turnAt ?? match.changedAt } : undefined;
  const proposals = match.proposals.filter((each) => !isOnBallot(each));
  return reseat({ ...match, proposals }, seat, ({ away = unnoted }) => ({
    ...change,
    ...(idle ? { idle } : { away }),
  }));
}

function withoutBallot(match: Match, seat: Seat): Match {
  return { ...match, proposals: match.proposals.filter((each) => !isOnBallot(each) || each.about !== seat) };
}

function vote(match: Match, event: EventOf<'vote' | 'object'>): Applied {
  const { seats, proposals } = match;
  if (!seats[event.seat - 1] || !seats[(event.about ?? event.seat) - 1]) return refuse('seat-empty');
  const offered: readonly string[] = isMotion(event) ? MOTIONS : CHOICES;
  const mayOpen = event.type === 'vote' && match.playthrough && offered.includes(event.choice);
  if (!mayOpen && !proposalOn(proposals, event)) return refuse('no-vote');
  const count = event.type === 'vote' ? withAye : withNo;
  return accept({ ...match, proposals: count(proposals, event, seatsBeside(seats, event.seat)) });
}

function dismiss(match: Match, event: EventOf<'dismiss'>): Applied {
  const proposal = proposalOn(match.proposals, event);
  if (!proposal) return refuse('no-vote');
  const rest = { ...match, proposals: match.proposals.filter((each) => each !== proposal) };
  const name = namesOf(match.seats)[(event.about ?? 0) - 1] as string;
  return accept(proposal.claimant ? withExit(rest, proposal.claimant, { why: 'turned-down', name }) : rest);
}
