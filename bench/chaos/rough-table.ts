import type { Random } from '../../src/core/random.ts';
import type { Player } from '../driver/player.ts';
import type { Move } from '../driver/screen.ts';
import { FEWEST_MOVES } from '../driver/table.ts';
import { Deliberation } from './deliberation.ts';
import { junkFrame } from './junk.ts';
import { Ledger } from './ledger.ts';

/** Readies aside, every game passes through more positions than this. */
export const FEWEST_POSITIONS = FEWEST_MOVES - 28 * 4;

const STUCK_MS = 30_000;
const RECONNECT_MS = 250;
/** As a page's watchdog. */
const SILENCE_MS = 3200;
/** How soon someone tries again when the server could not save. */
const RETRY_MS = 500;
/** Each kind of bad frame goes with one move in this many. */
const ODDS = 20;
/** A motion comes before one card in this many. */
const MOTION_ODDS = 50;

export interface Faults {
  drops: number;
  duplicates: number;
  stale: number;
  junk: number;
}

/** Four players who play as fast as they can, pause and take cards back, send what they should not, and keep losing their sockets. */
export class RoughTable {
  readonly players: readonly Player[];
  readonly ledger = new Ledger();
  readonly faults: Faults = { drops: 0, duplicates: 0, stale: 0, junk: 0 };
  readonly carried = { pause: 0, 'take-back': 0 };
  pausesLost = 0;
  notSaved = 0;
  readonly #random: Random;
  /** The positions at which a socket is yet to be dropped, latest first. */
  readonly #dropsDue: number[];
  /** The last prompt that each player answered on their present socket. */
  readonly #answered = new Map<Player, string>();
  readonly #watchdog = setInterval(() => this.#dropSilent(), RECONNECT_MS).unref();
  #retry: NodeJS.Timeout | undefined;
  #deliberation: Deliberation | undefined;
  #furthest = 0;
  #advancedAt = performance.now();
  #left = false;

  constructor(players: readonly Player[], drops: number, random: Random) {
    this.players = players;
    this.#random = random;
    this.#dropsDue = Array.from({ length: drops }, () => random(FEWEST_POSITIONS)).sort((a, b) => b - a);
    for (const [seat, player] of players.entries()) {
      player.onFrame = (frame) => this.#react(player, seat, frame);
      player.onClose = () => setTimeout(() => this.#connect(player, seat), random(RECONNECT_MS));
      this.#connect(player, seat);
    }
  }

  get isFinished(): boolean {
    return this.players.every(({ screen }) => screen.phase === 'finished');
  }

  /** Someone has seen the end, though another may be between sockets. */
  get hasEnded(): boolean {
    return this.players.some(({ screen }) => screen.phase === 'finished');
  }

  get isStuck(): boolean {
    return !this.isFinished && performance.now() - this.#advancedAt > STUCK_MS;
  }

  leave(): void {
    this.#left = true;
    clearInterval(this.#watchdog);
    for (const player of this.players) player.leave();
  }

  #connect(player: Player, seat: number): void {
    if (this.#left) return;
    this.#answered.delete(player);
    this.ledger.opening(seat);
    // A server that never answers shows as a stuck match.
    player.connect().catch(() => undefined);
  }

  #react(player: Player, seat: number, frame: string): void {
    const { screen } = player;
    if (!screen.phase || !player.isConnected) return;
    if (frame.includes('could not save')) this.#retryLater();
    this.ledger.observe(seat, screen);
    if (this.ledger.length > this.#furthest) {
      this.#furthest = this.ledger.length;
      this.#advancedAt = performance.now();
    }
    if (this.#deliberation) this.#deliberate(this.#deliberation, player, frame);
    else this.#move(player, seat);
  }

  #dropSilent(): void {
    for (const { heardAt, socket } of this.players) if (performance.now() - heardAt > SILENCE_MS) socket?.terminate();
  }

  #retryLater(): void {
    this.notSaved++;
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      this.#answered.clear();
      this.#deliberation?.repeat();
      for (const [seat, player] of this.players.entries()) this.#react(player, seat, '');
    }, RETRY_MS);
  }

  #deliberate(deliberation: Deliberation, player: Player, frame: string): void {
    deliberation.follow(player, frame);
    if (!deliberation.isOver) return;
    this.carried[deliberation.motion]++;
    this.pausesLost += deliberation.pausesLost;
    this.#deliberation = undefined;
    for (const [seat, each] of this.players.entries()) this.#move(each, seat);
  }

  #move(player: Player, seat: number): void {
    const { screen } = player;
    const move = screen.prompt === this.#answered.get(player) ? undefined : screen.chooseMove(this.#random);
    if (!move) return;
    if (
      move.event === 'play_card' &&
      this.ledger.isCurrent(seat) &&
      this.ledger.isUnanswered &&
      this.#random(MOTION_ODDS) === 0
    ) {
      this.#deliberation = new Deliberation(this.players, this.ledger, this.#random, player, move);
      this.#deliberation.follow(player, '');
    } else {
      this.#send(player, this.ledger.intend(seat, screen, move));
      this.#dropWhenDue();
    }
  }

  /** The bad frames name other cards than the move does, so that the ledger can tell if one was played. */
  #send(player: Player, move: Move): void {
    const { legalCards, cards } = player.screen;
    const isOther = (card: string): boolean => move.event !== 'play_card' || card !== move.card;
    const otherLegal = legalCards.find(isOther);
    const oldPrompt = this.#answered.get(player);
    this.#answered.set(player, move.prompt);

    if (this.#happens('junk')) player.socket?.send(junkFrame(this.#random));
    if (oldPrompt && otherLegal && this.#happens('stale')) {
      player.send({ event: 'play_card', card: otherLegal, prompt: oldPrompt });
    }
    player.send(move);
    if (this.#happens('duplicates')) {
      player.send(move);
      player.send({ ...move, card: cards.find(isOther) });
    }
  }

  #happens(fault: keyof Faults): boolean {
    if (this.#random(ODDS) > 0) return false;
    this.faults[fault]++;
    return true;
  }

  /** Comes just after a send, so the move is under way and nobody knows whether it arrived. */
  #dropWhenDue(): void {
    while ((this.#dropsDue.at(-1) ?? Infinity) <= this.ledger.length) {
      const connected = this.players.filter((player) => player.isConnected);
      const victim = connected[this.#random(connected.length)];
      if (!victim) return;
      victim.socket?.terminate();
      this.#dropsDue.pop();
      this.faults.drops++;
    }
  }
}
