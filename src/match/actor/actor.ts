import { andThen, type Eventually, type Job, wait } from '../../core/eventually.ts';
import type { Game, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { TableClocks } from '../decisions/table-clocks.ts';
import { mannerOf } from '../manners/manner-of.ts';
import { type ChatLine, saidSince, withRemark } from '../model/chat.ts';
import type { Command } from '../model/commands.ts';
import type { EventOf, MatchEvent } from '../model/events.ts';
import { withDrawnLoadouts } from '../model/loadouts.ts';
import { goesOnUnattended } from '../model/lobby.ts';
import { type Match, phaseOf } from '../model/match.ts';
import { seatOf } from '../model/seats.ts';
import type { PlayerId } from '../secrets.ts';
import type { StoredMatch } from '../stored/archive.ts';
import { type Attendance, Audience, type Watcher } from './audience.ts';
import { BotTurns, type Think } from './bot-turns.ts';
import { Countdown } from './countdown.ts';
import { type Advise, Hints } from './hints.ts';
import { Mailbox } from './mailbox.ts';
import { Recorder, type RecorderNeeds, type RecorderRefusal } from './recorder.ts';
import { eventFor, type RequestRefusal } from './requests.ts';
import { describeRoom, isUntouchedByMoves } from './room.ts';
import type { Room, Scene } from './scene.ts';
import { Scenes, type TableState } from './scenes.ts';
import { Stepper } from './stepper.ts';

/** Past this many spectators, their comings and goings are told to the others once a second and not one by one. */
export const CROWD = 10;
const CROWD_MS = 1000;
const DOUBT_MS = 1000;

type ServerRefusal =
  'not-seated' | 'not-slow' | 'link-expired' | 'no-hints' | 'nothing-to-hint' | 'table-busy' | 'crashed';

export type Answer<Value = void> = Result<Value, ServerRefusal | RequestRefusal | RecorderRefusal>;

/** Looks at the match once it is free, and gives the event to record, or none. */
export type Decide = (match: Match) => Answer<MatchEvent | undefined>;

export interface ActorNeeds extends RecorderNeeds {
  readonly pace: number;
  readonly think: Think;
  readonly advise: Advise;
}

/** Runs one match, one thing at a time: decide, store, commit, show. No method throws. */
export class Actor {
  readonly code: string;
  readonly #needs: ActorNeeds;
  readonly #recorder: Recorder;
  readonly #mailbox = new Mailbox<Answer>();
  readonly #audience = new Audience();
  readonly #clocks: TableClocks;
  readonly #stepper: Stepper;
  readonly #crowdTimer = new Countdown();
  readonly #doubtTimer = new Countdown();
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
          this.request((match) => accept(decide(match)), 'table'),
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
    return this.#post(this.#catchUp(), 'refresh');
  }

  /** Has the journal changed while nothing else happens at the table, and then shows the match as it is stored. */
  rewrite(change: () => Promise<void>): Eventually<Answer> {
    return this.#post(this.#rewrite(change));
  }

  /** For a rewrite, since this chat is not in the journal. */
  reviseChat(change: (said: ChatLine) => ChatLine): void {
    this.#passingChat = this.#passingChat.map(change);
    this.#room = undefined;
  }

  /** For the match's arena: how a round ended, or that it cannot go on. */
  report(event: EventOf<'round' | 'pause'>): Eventually<Answer> {
    return this.request(() => accept(this.#closed ? undefined : event), 'table');
  }

  close(): void {
    this.#closed = true;
    this.#stepper.close();
    this.#crowdTimer.close();
    this.#doubtTimer.close();
    this.#botTurns.rest();
  }

  /** Another server owns the match now. */
  handOver(): void {
    this.close();
    this.#audience.handOver();
  }

  protected decide(seat: Seat, command: Command): ReturnType<Decide> {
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

  protected request(decide: Decide, by: 'person' | 'table' = 'person'): Eventually<Answer> {
    return this.#mailbox.isFull ? refuse('table-busy') : this.#post(this.#answer(decide, by));
  }

  #changed(dueKey?: string): void {
    this.#room = undefined;
    void this.#post(this.#settle(dueKey), `settle ${dueKey}`);
  }

  #post(job: Job<Answer>, name?: string): Eventually<Answer> {
    return this.#mailbox.post(this.#guarded(job), name);
  }

  *#guarded(job: Job<Answer>): Job<Answer> {
    try {
      return yield* job;
    } catch (error) {
      this.#logError(error, 'match failed');
      return refuse('crashed');
    } finally {
      if (this.#recorder.isInDoubt) this.#doubtTimer.set('doubt', DOUBT_MS, () => this.refresh());
    }
  }

  /** A refusal may only mean that this actor is behind its journal, so then the request gets a second look. */
  *#answer(decide: Decide, by: 'person' | 'table'): Job<Answer> {
    const decided = decide(this.match);
    const answer = decided.ok && decided.value ? yield* this.#commit(decided.value, by) : decided;
    if (answer.ok) return yield* this.#settle();
    // Its line may yet turn out to be stored, and deciding again would then double it.
    if (answer.refusal === 'not-saved' && this.#recorder.isInDoubt) return answer;
    const { lines } = this.#recorder;
    yield* this.#catchUp();
    return this.#recorder.lines === lines ? answer : yield* this.#answer(decide, by);
  }

  *#rewrite(change: () => Promise<void>): Job<Answer> {
    yield* wait(change());
    const shown = yield* this.#catchUp();
    return this.#recorder.isInDoubt ? refuse('not-saved') : shown;
  }

  *#catchUp(): Job<Answer> {
    if (!(yield* this.#recorder.catchUp())) return accept(undefined);
    this.#room = undefined;
    return yield* this.#settle();
  }

  *#commit(event: MatchEvent, by: 'person' | 'table'): Job<Answer> {
    const before = this.match;
    const recorded = yield* this.#recorder.record(event, by);
    if (!recorded.ok) return recorded;
    if (event.type !== 'move' || !isUntouchedByMoves(this.#room) || phaseOf(this.match) === 'finished')
      this.#room = undefined;
    this.#clocks.follow(event, before);
    return recorded;
  }

  *#takeStep(step: MatchEvent): Job<void> {
    const event = step.type === 'start' ? withDrawnLoadouts(step, this.match, this.#needs.random) : step;
    const taken = yield* this.#commit(event, 'table');
    if (!taken.ok && !(yield* this.#recorder.catchUp())) throw new Error(`${event.type}: ${taken.refusal}`);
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
