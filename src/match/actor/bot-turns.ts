import type { Eventually } from '../../core/eventually.ts';
import type { Fields, Game, Seat } from '../../core/game.ts';
import { refuse } from '../../core/result.ts';
import type { MatchEvent } from '../model/events.ts';
import { isPaused, type Match } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';

/** A bot takes about as long as a brisk person, and not always the same time. */
const PAUSE_MS = 700;
const PAUSE_SPREAD_MS = 600;
const RETRY_MS = 1000;

export type Think = (game: Game, view: unknown, level: string) => Promise<unknown>;

interface BotNeeds {
  readonly pace: number;
  readonly think: Think;
  /** Records the event that `decide` gives once the match is free. The answer is a refusal's code, if any. */
  play(decide: (match: Match) => MatchEvent | undefined): Eventually<string | undefined>;
  failed(error: unknown): void;
}

interface Turn {
  readonly seat: Seat;
  readonly prompt: string;
  /** The match as the bot saw it. */
  readonly seen: Match;
  readonly view: unknown;
  readonly timeout: NodeJS.Timeout;
}

/** Gives each bot that has a decision its view, and brings back its move. A move for a turn that has gone is dropped. */
export class BotTurns {
  readonly #needs: BotNeeds;
  readonly #turns = new Map<Seat, Turn>();
  #match: Match | undefined;

  constructor(needs: BotNeeds) {
    this.#needs = needs;
  }

  follow(match: Match): void {
    this.#match = match;
    for (const [index, occupant] of match.seats.entries()) {
      const seat = index + 1;
      const prompt = occupant?.bot && !isPaused(match) ? promptOf(match, seat) : undefined;
      if (prompt === this.#turns.get(seat)?.prompt) continue;
      this.#cancel(seat);
      if (prompt) this.#begin(match, seat, prompt, 0);
    }
  }

  rest(): void {
    for (const seat of this.#turns.keys()) this.#cancel(seat);
  }

  #begin(seen: Match, seat: Seat, prompt: string, leastMs: number): void {
    const { game, playthrough, seats } = seen;
    const view = game.view(playthrough?.state, seat);
    const level = seats[seat - 1]?.bot as string;
    // Reflexes are a bot's strength, not a pause for looking, so the pace leaves them alone.
    const ms = game.bots?.reactionMs
      ? game.bots.reactionMs(view, level, anyBelow)
      : (PAUSE_MS + anyBelow(PAUSE_SPREAD_MS)) * this.#needs.pace * (game.bots?.pauseShare?.(view) ?? 1);
    if (ms === undefined) return;
    const timeout = setTimeout(() => this.#act(turn, level).catch(this.#needs.failed), Math.max(ms, leastMs));
    const turn: Turn = { seat, prompt, seen, view, timeout };
    this.#turns.set(seat, turn);
  }

  /** In a race one prompt outlasts many moves, and a move can come too late. Either way the bot looks again. */
  async #act(turn: Turn, level: string): Promise<void> {
    const { seat, prompt, seen, view } = turn;
    const isCurrent = (): boolean => this.#turns.get(seat) === turn;
    const scripted = seen.game.arrangements?.scriptedMove(seen.playthrough?.state, seat);
    const thought = scripted ?? (await this.#needs.think(seen.game, view, level).catch(this.#needs.failed));
    let move: unknown;
    const refusal = await this.#needs.play((match) => {
      move = isCurrent() ? this.#checked(match, turn, thought) : undefined;
      return move ? { type: 'move', seat, move: move as Fields } : undefined;
    });
    if (!isCurrent()) return;
    this.#cancel(seat);
    this.#begin(this.#match as Match, seat, prompt, move && !refusal ? 0 : RETRY_MS);
  }

  /** A move that the game has moved past is dropped. One that was never legal is a fault, and is replaced. */
  #checked({ game, playthrough }: Match, { seat, seen, view }: Turn, thought: unknown): unknown {
    const move = thought && game.parseMove(thought as Fields);
    const played = move ? game.play(playthrough?.state, seat, move, anyBelow) : refuse('malformed');
    if (played.ok) return move;
    if (playthrough?.state !== seen.playthrough?.state) return undefined;
    if (thought) this.#needs.failed(new Error(`The move of the bot in seat ${seat} was refused: ${played.refusal}`));
    return game.bots?.anyMove(view);
  }

  #cancel(seat: Seat): void {
    clearTimeout(this.#turns.get(seat)?.timeout);
    this.#turns.delete(seat);
  }
}

export function anyBelow(below: number): number {
  return Math.floor(Math.random() * below);
}
