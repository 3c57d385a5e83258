import { within } from '../../driver/lifetime.ts';
import type { Player } from '../../driver/player.ts';
import { isRefusal } from '../../driver/screen.ts';

const ANSWER_MS = 5000;
/** A socket may send 60 frames at once. Being closed for more would pass for a refusal to write. */
const FRAMES_A_SOCKET = 50;
const PROMPT = /name="prompt" value="([^"]+)"/;

/** A player of any game who sends one frame at a time, and waits for what comes of it. */
export class Caller {
  readonly #player: Player;
  #prompt: string | undefined;
  #sent = 0;
  #hear: (frame: string) => void = () => undefined;
  snapshot = '';

  constructor(player: Player) {
    this.#player = player;
    player.onFrame = (frame) => {
      this.snapshot ||= frame;
      this.#prompt = PROMPT.exec(frame)?.[1] ?? this.#prompt;
      this.#hear(frame);
    };
  }

  get phase(): string {
    return this.#player.screen.phase;
  }

  /** Does nothing while the socket is open and has frames to spare. */
  async connect(): Promise<void> {
    if (this.#player.isConnected && this.#sent < FRAMES_A_SOCKET) return;
    this.drop();
    this.snapshot = '';
    this.#prompt = undefined;
    this.#sent = 0;
    if (!(await this.#player.connect())) throw new Error('A socket closed before its snapshot');
  }

  drop(): void {
    this.#player.leave();
  }

  /** Resolves with whether the event was refused. Silence is no refusal, and drops the socket. */
  async send(event: string, isDone: () => boolean = () => true): Promise<boolean> {
    const answer = new Promise<boolean>((resolve) => {
      this.#hear = (frame) => {
        if (isRefusal(frame) || isDone()) resolve(isRefusal(frame));
      };
    });
    this.#sent++;
    this.#player.send({ event, prompt: this.#prompt });
    return within(ANSWER_MS, 'an answer', answer).catch(() => {
      this.drop();
      return false;
    });
  }
}
