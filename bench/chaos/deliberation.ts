import type { Random } from '../../src/core/random.ts';
import type { Player } from '../driver/player.ts';
import { isRefusal, type Move } from '../driver/screen.ts';
import type { Ledger } from './ledger.ts';

/** One vote in this many is followed by the loss of its socket. */
const DROP_ODDS = 8;

type Stage = 'gathering' | 'pausing' | 'paused' | 'resuming' | 'taking back' | 'over';

/** One pause or take-back, from the proposal until all four screens show how it ended. Nobody moves meanwhile. */
export class Deliberation {
  readonly motion: 'pause' | 'take-back';
  /** Screens that showed the table playing on, between a pause that all had seen and the first vote to resume. */
  pausesLost = 0;
  readonly #players: readonly Player[];
  readonly #ledger: Ledger;
  readonly #random: Random;
  readonly #mover: Player;
  readonly #move: Move;
  readonly #sentOn = new Set<unknown>();
  #stage: Stage = 'gathering';

  /** `mover` was about to make `move`. */
  constructor(players: readonly Player[], ledger: Ledger, random: Random, mover: Player, move: Move) {
    this.#players = players;
    this.#ledger = ledger;
    this.#random = random;
    this.#mover = mover;
    this.#move = move;
    this.motion = ledger.lastCardBy !== undefined && random(2) ? 'take-back' : 'pause';
  }

  get isOver(): boolean {
    return this.#stage === 'over';
  }

  follow(player: Player, frame: string): void {
    if (this.#stage === 'paused' && !player.screen.isPaused) {
      this.pausesLost++;
      this.#enter('resuming');
    }
    const next = this.#nextStage(player, frame);
    if (next) this.#enter(next);
    for (const each of this.#players) if (each.isConnected && each.screen.phase) this.#act(each);
  }

  /** Everyone says their piece again at their next look. */
  repeat(): void {
    this.#sentOn.clear();
  }

  #nextStage(player: Player, frame: string): Stage | undefined {
    const all = (test: (player: Player, seat: number) => boolean): boolean =>
      this.#players.every((each, seat) => each.isConnected && each.screen.phase !== '' && test(each, seat));
    switch (this.#stage) {
      case 'gathering':
        if (!all((_, seat) => this.#ledger.isCurrent(seat))) return undefined;
        return this.motion === 'pause' ? 'pausing' : 'taking back';
      case 'pausing':
        return all(({ screen }) => screen.isPaused) ? 'paused' : undefined;
      case 'paused':
        return player === this.#mover && isRefusal(frame) && frame.includes('paused') ? 'resuming' : undefined;
      case 'resuming':
        return all(({ screen }) => !screen.isPaused) ? 'over' : undefined;
      case 'taking back':
        return all((_, seat) => this.#ledger.isCurrent(seat)) && this.#ledger.finishTakeBack() ? 'over' : undefined;
      case 'over':
        return undefined;
    }
  }

  #enter(stage: Stage): void {
    this.#stage = stage;
    this.#sentOn.clear();
    if (stage === 'taking back') this.#ledger.expectTakeBack();
  }

  /** Each socket says its piece once in a stage. Votes go twice, but a copy of the card could outlast the pause. */
  #act(player: Player): void {
    const frame = this.#sentOn.has(player.socket) ? undefined : this.#frameFor(player);
    if (!frame) return;
    this.#sentOn.add(player.socket);
    player.send(frame);
    if (frame !== this.#move) player.send(frame);
    if (this.#random(DROP_ODDS) === 0) player.socket?.terminate();
  }

  #frameFor(player: Player): object | undefined {
    const { isPaused, strip } = player.screen;
    if (this.#stage === 'pausing' && !isPaused) return { event: 'motion', motion: 'pause' };
    if (this.#stage === 'paused' && player === this.#mover) return this.#move;
    if (this.#stage === 'resuming' && isPaused) return { event: 'motion', motion: 'resume' };
    const isProposer = this.#players.indexOf(player) === this.#ledger.lastCardBy;
    if (this.#stage === 'taking back' && (isProposer || strip.includes('id="agree-take-back"')))
      return { event: 'motion', motion: 'take-back' };
    return undefined;
  }
}
