import { andThen, type Eventually, type Job } from '../../core/eventually.ts';
import type { Game, Seat } from '../../core/game.ts';
import { accept, refuse } from '../../core/result.ts';
import { askForSeat, claimBy } from '../decisions/claims.ts';
import { TableClocks } from '../decisions/table-clocks.ts';
import { mannerOf } from '../manners/manner-of.ts';
import { type ChatLine, saidSince, withRemark } from '../model/chat.ts';
import type { Command } from '../model/commands.ts';
import type { EventOf, MatchEvent } from '../model/events.ts';
import { withDrawnLoadouts } from '../model/loadouts.ts';
import { goesOnUnattended } from '../model/lobby.ts';
import { type Match, phaseOf } from '../model/match.ts';
import { actingSeat } from '../model/prompts.ts';
import { seatOf, seatsWhere } from '../model/seats.ts';
import { hashOf, newSecret, type PlayerId } from '../secrets.ts';
import type { StoredMatch } from '../stored/archive.ts';
import { type Attendance, Audience, type Watcher } from './audience.ts';
import { BotTurns, type Think } from './bot-turns.ts';
import { Countdown } from './countdown.ts';
import { type Answer, type Decide, Desk } from './desk.ts';
import { type Advise, Hints } from './hints.ts';
import { Recorder, type RecorderNeeds } from './recorder.ts';
import { equipping, eventFor, sitting } from './requests.ts';
import { describeRoom, isUntouchedByMoves } from './room.ts';
import type { Room, Scene } from './scene.ts';
import { Scenes, type TableState } from './scenes.ts';
import { Stepper } from './stepper.ts';

/** Past this many spectators, their comings and goings are told to the others once a second and not one by one. */
export const CROWD = 10;
const CROWD_MS = 1000;

export interface ActorNeeds extends RecorderNeeds {
  readonly pace: number;
  readonly think: Think;
  readonly advise: Advise;
}

/** The actor for one match code. It handles one thing at a time: decide, store, commit, show. No method throws. */
export class GameServer {
  readonly code: string;
  readonly #needs: ActorNeeds;
  readonly #recorder: Recorder;
  readonly #desk: Desk;
  readonly #audience = new Audience();
  readonly #clocks: TableClocks;
  readonly #stepper: Stepper;
  readonly #crowdTimer = new Countdown();
  readonly #botTurns: BotTurns;
  readonly #hints: Hints;
  #passingChat: readonly ChatLine[] = [];
  #room: Room | undefined;
  #activeAt = performance.now();
  #closed = false;

  constructor(code: string, stored: StoredMatch, needs: ActorNeeds) {
    this.code = code;
    this.#needs = needs;
    this.#recorder = new Recorder(code, stored, needs);
    this.#desk = new Desk(this.#recorder, {
      committed: (event, before) => this.#committed(event, before),
      reloaded: () => {
        this.#room = undefined;
      },
      stalled: () => this.#restartClock(),
      settle: () => this.#settle(),
      failed: (error) => this.#logError(error, 'match failed'),
    });
    this.#clocks = new TableClocks(stored.match);
    this.#hints = new Hints(needs.advise);
    this.#stepper = new Stepper(this.#recorder, this.#clocks, {
      pace: needs.pace,
      attendance: () => this.attendance,
      take: (event) => this.#takeStep(event),
      ring: (dueKey) => this.#changed(dueKey),
      failed: (error) => this.#logError(error, 'match step failed'),
    });
    this.#botTurns = new BotTurns({
      pace: needs.pace,
      think: needs.think,
      play: (decide) =>
        andThen(
          this.#desk.request((match) => accept(decide(match)), 'table'),
          (answer) => (answer.ok ? undefined : answer.refusal),
        ),
      failed: (error) => this.#logError(error, 'bot failed'),
    });
    this.#changed();
  }

  /** For the match layer. Whatever is shown to people comes from `room` and `sceneFor`. */
  get match(): Match {
    return this.#recorder.match;
  }

  get game(): Game {
    return this.match.game;
  }

  get room(): Room {
    this.#room ??= describeRoom(this.code, this.match, this.#clocks, this.#chat, this.attendance.spectators);
    return this.#room;
  }

  get attendance(): Attendance {
    return this.#audience.attendance(this.match.seats);
  }

  get idleMs(): number {
    return this.#audience.isEmpty ? performance.now() - this.#activeAt : 0;
  }

  get #chat(): readonly ChatLine[] {
    return mannerOf(this.match).keepsChat ? this.match.chat : this.#passingChat;
  }

  get #state(): TableState {
    return { match: this.match, room: this.room, hint: this.#hints.latest };
  }

  seatOf(player: PlayerId | undefined): Seat | undefined {
    return seatOf(this.match.seats, player);
  }

  sceneFor(player: PlayerId | undefined): Scene {
    return new Scenes(this.#state).sceneFor(player);
  }

  watch(watcher: Watcher): void {
    // It may have been found just before it was closed.
    if (this.#closed) {
      watcher.handOver();
      return;
    }
    this.#audience.add(watcher);
    if (this.#isInCrowd(watcher)) this.#audience.greet(watcher);
    this.#recount(watcher);
  }

  unwatch(watcher: Watcher): void {
    if (this.#audience.delete(watcher)) this.#recount(watcher);
  }

  stayAwake(): void {
    this.#activeAt = performance.now();
  }

  /** Makes sure that this is the match as it is stored. */
  refresh(): Eventually<unknown> {
    return this.#desk.refresh();
  }

  /** Has the journal changed while nothing else happens at the table, and then shows the match as it is stored. */
  rewrite(change: () => Promise<void>): Eventually<Answer> {
    return this.#desk.rewrite(change);
  }

  /** For a rewrite, since this chat is not in the journal. */
  reviseChat(change: (said: ChatLine) => ChatLine): void {
    this.#passingChat = this.#passingChat.map(change);
    this.#room = undefined;
  }

  sit(
    player: PlayerId,
    name: string,
    assists: readonly string[] = [],
    seat?: Seat,
    loadout?: unknown,
  ): Eventually<Answer> {
    return this.#desk.request((match) => sitting(match, player, name, assists, seat, loadout));
  }

  /** Changes the player's loadout, in a lobby. */
  equip(player: PlayerId | undefined, loadout: unknown): Eventually<Answer> {
    return this.#requestBy(player, (seat) => equipping(this.match, seat, loadout));
  }

  claim(player: PlayerId, seat: Seat): Eventually<Answer> {
    return this.#desk.request((match) => askForSeat(match, player, seat));
  }

  /** Has this table's results count in a circle. */
  enrol(circle: string): Eventually<Answer> {
    return this.#desk.request((match) => accept(match.circle === circle ? undefined : { type: 'circle', circle }));
  }

  /** Moves whatever seats one browser holds here to another. */
  transfer(from: PlayerId, player: PlayerId): Eventually<Answer> {
    return this.#requestBy(from, (seat) => accept({ type: 'transfer', seat, player }));
  }

  leave(player: PlayerId): Eventually<Answer> {
    return andThen(
      this.#requestBy(player, (seat) => accept({ type: 'leave', seat })),
      (left) => (left.ok && this.seatOf(player) ? this.leave(player) : left),
    );
  }

  /** The secret of a new private link to the player's seat. It revokes the one before. */
  issueLink(player: PlayerId): Eventually<Answer<string>> {
    const secret = newSecret();
    return andThen(
      this.#requestBy(player, () => accept({ type: 'link', seat: this.seatOf(player) as Seat, link: hashOf(secret) })),
      (issued) => (issued.ok ? accept(secret) : issued),
    );
  }

  linkedSeat(secret: string): Seat | undefined {
    return seatsWhere(this.match.seats, ({ link }) => link === hashOf(secret))[0];
  }

  redeemLink(secret: string, player: PlayerId): Eventually<Answer> {
    return this.#desk.request(() => {
      const seat = this.linkedSeat(secret);
      return seat ? accept({ type: 'transfer', seat, player }) : refuse('link-expired');
    });
  }

  receive(player: PlayerId | undefined, command: Command): Eventually<Answer> {
    const about = command.type === 'object' && claimBy(this.match, player);
    if (about) return this.#desk.request(() => accept({ type: 'dismiss', choice: 'claim', about }));
    const handle = (each: Command): Eventually<Answer> => this.#requestBy(player, (seat) => this.#decide(seat, each));
    // Whatever an idle player sends shows that they are back.
    if (!this.match.seats[(this.seatOf(player) ?? 0) - 1]?.idle) return handle(command);
    return andThen(handle({ type: 'here' }), (back) => (back.ok ? handle(command) : back));
  }

  /** For the server's host. No limit on writing stands in its way. */
  closeTable(): Eventually<Answer> {
    return this.#desk.request((match) => accept(match.isClosed ? undefined : { type: 'close' }), 'table');
  }

  /** For the match's arena: how a round ended, or that it cannot go on. */
  report(event: EventOf<'round' | 'pause'>): Eventually<Answer> {
    return this.#desk.request(() => accept(this.#closed ? undefined : event), 'table');
  }

  close(): void {
    this.#closed = true;
    this.#stepper.close();
    this.#crowdTimer.close();
    this.#desk.close();
    this.#botTurns.rest();
  }

  /** Another server owns the match now. */
  handOver(): void {
    this.close();
    this.#audience.handOver();
  }

  #decide(seat: Seat, command: Command): ReturnType<Decide> {
    if (command.type === 'hint') return this.#hint(seat);
    if (command.type === 'say') return this.#say(seat, command);
    if (command.type !== 'nudge') return eventFor(this.match, this.#clocks, seat, command);
    this.#room = undefined;
    return this.#clocks.nudge(command.seat, seat) ? accept(undefined) : refuse('not-slow');
  }

  #hint(seat: Seat): Answer<undefined> {
    const asked = this.#hints.ask(this.match, seat);
    if (!asked.ok) return asked;
    asked.value.then(
      () => this.#changed(),
      (error) => this.#logError(error, 'hint failed'),
    );
    return accept(undefined);
  }

  #say(seat: Seat, { remark, after = Infinity }: Extract<Command, { type: 'say' }>): ReturnType<Decide> {
    if (saidSince(this.#chat, seat, remark, after)) return accept(undefined);
    if (mannerOf(this.match).keepsChat) return accept({ type: 'say', seat, remark });
    this.#passingChat = withRemark(this.#chat, seat, this.room.names, remark, Date.now());
    this.#room = undefined;
    return accept(undefined);
  }

  #isInCrowd({ player }: Watcher): boolean {
    return !this.seatOf(player) && this.attendance.spectators > CROWD;
  }

  #recount(watcher: Watcher): void {
    if (this.#isInCrowd(watcher)) this.#crowdTimer.set('crowd', CROWD_MS, () => this.#changed());
    else this.#changed();
  }

  #requestBy(player: PlayerId | undefined, decide: (seat: Seat) => ReturnType<Decide>): Eventually<Answer> {
    return this.#desk.request((match) => {
      const seat = actingSeat(match, player);
      return seat ? decide(seat) : refuse('not-seated');
    });
  }

  #changed(dueKey?: string): void {
    this.#room = undefined;
    void this.#desk.post(this.#settle(dueKey), `settle ${dueKey}`);
  }

  /** Time in which no move could be stored is not the player's to lose. */
  #restartClock(): void {
    if (this.match.clock === 0) return;
    this.#clocks.turns.restart();
    this.#changed();
  }

  #committed(event: MatchEvent, before: Match): void {
    if (event.type !== 'move' || !isUntouchedByMoves(this.#room) || phaseOf(this.match) === 'finished')
      this.#room = undefined;
    this.#clocks.follow(event, before);
  }

  *#takeStep(step: MatchEvent): Job<void> {
    yield* this.#desk.takeStep(step.type === 'start' ? withDrawnLoadouts(step, this.match, this.#needs.random) : step);
    this.#room = undefined;
  }

  /** Takes the steps that have fallen due, sets the timers for the next, and shows everyone the result. */
  *#settle(dueKey?: string): Job<Answer> {
    this.stayAwake();
    const stepped = !this.#closed && (yield* this.#stepper.advance(dueKey));
    if (this.#closed) return accept(undefined);
    if (!this.#audience.isEmpty) this.#audience.show(this.#state);
    // With nobody at the table, a match rests. Nor may a bot overtake a failed step, such as a player's return.
    if ((this.attendance.attended || goesOnUnattended(this.match)) && stepped) this.#botTurns.follow(this.match);
    else this.#botTurns.rest();
    return accept(undefined);
  }

  #logError(error: unknown, message: string): void {
    this.#needs.log.error({ err: error, code: this.code }, message);
  }
}
