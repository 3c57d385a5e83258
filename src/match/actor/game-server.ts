import type { Game, GameRefusal, Seat } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import type { Random } from '../../core/random.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { type ChatLine, saidSince, withRemark } from '../model/chat.ts';
import type { Command } from '../model/commands.ts';
import type { Entry, MatchEvent } from '../model/events.ts';
import { goesOnUnattended, mannerOf, seatOnOffer } from '../model/lobby.ts';
import { applyEvent, type Match, type MatchRefusal } from '../model/match.ts';
import { seatOf, seatsWhere } from '../model/seats.ts';
import { type GameRecord, recordOf } from '../record.ts';
import { hashOf, newSecret, type PlayerId } from '../secrets.ts';
import { Absences, type Choice, WAIT_MS } from './absences.ts';
import { type Attendance, Audience, type Watcher } from './audience.ts';
import { BotTurns, type Think } from './bot-turns.ts';
import { Countdown } from './countdown.ts';
import { Hints } from './hints.ts';
import { eventFor, type RequestRefusal } from './requests.ts';
import { describeRoom } from './room.ts';
import type { Room, Scene } from './scene.ts';
import { Scenes, type TableState } from './scenes.ts';
import { actingSeat, nextStep } from './steps.ts';

const RETRY_MS = 1000;

export type ServerRefusal =
  'not-seated' | 'one-device' | 'no-vote' | 'link-expired' | 'no-hints' | 'nothing-to-hint' | 'not-saved';

export type Answer<Value = void> = Result<Value, ServerRefusal | RequestRefusal | MatchRefusal | GameRefusal>;

export interface Host {
  readonly pace: number;
  readonly random: Random;
  readonly think: Think;
  readonly log: Log;
  /** Makes an entry durable, or throws. */
  save(entry: Entry): void;
  /** Called when who sits here, or the phase, has changed. */
  milestone(before: Match, after: Match): void;
}

/** The actor for one match code. No method awaits, so the event loop is its mailbox. */
export class GameServer {
  readonly code: string;
  readonly #host: Host;
  readonly #audience = new Audience();
  readonly #absences = new Absences();
  readonly #stepTimer = new Countdown();
  readonly #absenceTimer = new Countdown();
  readonly #botTurns: BotTurns;
  readonly #hints: Hints;
  #match: Match;
  #chat: readonly ChatLine[] = [];
  #room: Room | undefined;
  #activeAt = Date.now();
  #closed = false;

  constructor(code: string, match: Match, host: Host) {
    this.code = code;
    this.#match = match;
    this.#host = host;
    this.#hints = new Hints(host.think);
    this.#botTurns = new BotTurns({
      pace: host.pace,
      think: host.think,
      play: (seat, move) => this.#publish({ type: 'move', seat, move }).ok,
      failed: (error) => this.#report(error, 'bot failed'),
    });
    this.#changed();
  }

  /** For the match layer. Whatever is shown to people comes from `room` and `sceneFor`. */
  get match(): Match {
    return this.#match;
  }

  get game(): Game {
    return this.#match.game;
  }

  get room(): Room {
    this.#room ??= describeRoom(this.code, this.#match, this.#absences, this.#chat, this.#attendance.spectators);
    return this.#room;
  }

  get idleMs(): number {
    return this.#audience.isEmpty ? Date.now() - this.#activeAt : 0;
  }

  get #state(): TableState {
    return { match: this.#match, room: this.room, hint: this.#hints.latest };
  }

  get #attendance(): Attendance {
    return this.#audience.attendance(this.#match.seats);
  }

  seatOf(player: PlayerId | undefined): Seat | undefined {
    return seatOf(this.#match.seats, player);
  }

  sceneFor(player: PlayerId | undefined): Scene {
    return new Scenes(this.#state).sceneFor(player);
  }

  record(id: string): GameRecord | undefined {
    const { game, playthrough, earlier } = this.#match;
    const found = [playthrough, ...earlier].find((each) => each?.id === id);
    return found && recordOf(game, found);
  }

  watch(watcher: Watcher): void {
    // A walkover is for someone who stayed and waited, not for the first of two to come back.
    if (this.game.race && !this.#attendance.attended) this.#absences.restart();
    this.#audience.add(watcher);
    this.#changed();
  }

  unwatch(watcher: Watcher): void {
    if (this.#audience.delete(watcher)) this.#changed();
  }

  sit(player: PlayerId, name: string, assists: readonly string[] = []): Answer {
    const seat = seatOnOffer(this.#match);
    if (seat) return this.#publish({ type: 'sit', seat, name, player, assists });
    return refuse(mannerOf(this.#match) === 'one-device' ? 'one-device' : 'table-full');
  }

  leave(player: PlayerId): Answer {
    const seat = this.seatOf(player);
    if (!seat) return refuse('not-seated');
    const left = this.#publish({ type: 'leave', seat });
    return left.ok && this.seatOf(player) ? this.leave(player) : left;
  }

  /** The secret of a new private link to the player's seat. It revokes the one before. */
  issueLink(player: PlayerId): Answer<string> {
    const seat = this.seatOf(player);
    if (!seat) return refuse('not-seated');
    const secret = newSecret();
    const issued = this.#publish({ type: 'link', seat, link: hashOf(secret) });
    return issued.ok ? accept(secret) : issued;
  }

  linkedSeat(secret: string): Seat | undefined {
    return seatsWhere(this.#match.seats, ({ link }) => link === hashOf(secret))[0];
  }

  redeemLink(secret: string, player: PlayerId): Answer {
    const seat = this.linkedSeat(secret);
    return seat ? this.#publish({ type: 'transfer', seat, player }) : refuse('link-expired');
  }

  receive(player: PlayerId | undefined, command: Command): Answer {
    const seat = actingSeat(this.#match, player);
    if (!seat) return refuse('not-seated');
    if (command.type === 'hint') return this.#hint(seat);
    if (command.type === 'vote') return this.#vote(seat, command.seat, command.choice);
    if (command.type === 'say') {
      if (saidSince(this.#chat, seat, command.remark, command.after ?? Infinity)) return accept(undefined);
      this.#chat = withRemark(this.#chat, seat, this.room.names[seat - 1] as string, command.remark);
      return this.#changed();
    }
    const event = eventFor(this.#match, this.#absences, seat, command);
    if (!event.ok) return event;
    return event.value ? this.#publish(event.value) : accept(undefined);
  }

  close(): void {
    this.#closed = true;
    this.#stepTimer.clear();
    this.#absenceTimer.clear();
    this.#botTurns.rest();
  }

  #hint(seat: Seat): Answer {
    const asked = this.#hints.ask(this.#match, seat);
    if (!asked.ok) return asked;
    asked.value.then(
      () => this.#changed(),
      (error) => this.#report(error, 'hint failed'),
    );
    return accept(undefined);
  }

  #vote(voter: Seat, absent: Seat, choice: Choice): Answer {
    const ballot = this.#absences.ballots(this.#match).find(({ seat }) => seat === absent);
    if (!ballot?.motions.some((motion) => motion.choice === choice)) return refuse('no-vote');
    this.#absences.vote(absent, voter, choice);
    return this.#changed();
  }

  #publish(event: MatchEvent): Answer {
    const committed = this.#commit(event);
    return committed.ok ? this.#settle() : committed;
  }

  /** The journal is written before the state changes, so nobody sees a move that a crash could lose. */
  #commit(event: MatchEvent): Answer {
    const before = this.#match;
    const at = Date.now();
    const draws: number[] = [];
    const applied = applyEvent(before, event, at, (below) => {
      draws.push(this.#host.random(below));
      return draws.at(-1) as number;
    });
    if (!applied.ok) return applied;
    try {
      this.#host.save(draws.length > 0 ? { at, event, draws } : { at, event });
    } catch (error) {
      this.#report(error, 'journal write failed');
      return refuse('not-saved');
    }
    this.#match = applied.value;
    // A move leaves the room as it was, unless it ends the game or bears on a ballot.
    if (event.type !== 'move' || before.seats !== this.#match.seats || this.#attendance.away.length > 0)
      this.#room = undefined;
    if (event.type === 'reclaim') this.#absences.adjourn(event.seat, WAIT_MS);
    // Time away from the lobby does not count, and the seats may just have been closed up.
    if (event.type === 'start' && !before.playthrough) this.#absences.restart();
    if (event.type === 'sit') this.#absences.forget(event.seat);
    if (event.type === 'start' || event.type === 'open' || event.type === 'hold') this.#absences.clearVotes();
    if (before.seats !== this.#match.seats) this.#host.milestone(before, this.#match);
    return accept(undefined);
  }

  #changed(due?: MatchEvent): Answer {
    this.#room = undefined;
    return this.#settle(due);
  }

  /** Takes the steps that have fallen due, sets the timers for the next, and shows everyone the result. */
  #settle(due?: MatchEvent): Answer {
    this.#activeAt = Date.now();
    if (this.#closed) return accept(undefined);
    const stepped = this.#takeSteps(due);
    const { attended } = this.#attendance;
    const deadline = attended ? this.#absences.nextDeadline() : undefined;
    if (deadline) this.#absenceTimer.set(`${deadline}`, deadline - Date.now(), () => this.#changed());
    else this.#absenceTimer.clear();
    // With nobody at the table, a match rests. Nor may a bot overtake a failed step, such as a player's return.
    if ((attended || goesOnUnattended(this.#match)) && stepped) this.#botTurns.follow(this.#match);
    else this.#botTurns.rest();
    if (!this.#audience.isEmpty) this.#audience.show(this.#state);
    return accept(undefined);
  }

  /** A step that fails, as on a full disk, leaves the state as it was and is tried again. */
  #takeSteps(due?: MatchEvent): boolean {
    try {
      let taken = !due || this.#commit(due).ok;
      while (taken) {
        this.#absences.update(this.#attendance.away);
        const step = nextStep(this.#match, this.#absences, this.#host.pace);
        if (step?.ms === 0) {
          taken = this.#commit(step.event).ok;
          continue;
        }
        if (step) this.#stepTimer.set(step.key, step.ms, () => this.#changed(step.event));
        else this.#stepTimer.clear();
        return true;
      }
    } catch (error) {
      this.#report(error, 'match step failed');
    }
    this.#stepTimer.set('retry', RETRY_MS, () => this.#changed());
    return false;
  }

  #report(error: unknown, message: string): void {
    this.#host.log.error({ err: error, code: this.code }, message);
  }
}
