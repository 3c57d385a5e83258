import { andThen, type Eventually } from '../../core/eventually.ts';
import type { Fields } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { type Result, refuse } from '../../core/result.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Watcher } from '../../match/actor/audience.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import type { Scenes } from '../../match/actor/scenes.ts';
import type { Allowance } from '../../match/allowance.ts';
import { parseCommand } from '../../match/model/commands.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { Metrics } from '../http/metrics.ts';
import type { Refusal } from '../http/refusals.ts';
import { wordRefusal } from '../http/refusals.ts';
import { type Lens, Screen } from '../render/screen.ts';
import type { Site } from '../site.ts';
import type { Channel } from './channel.ts';
import { CLOSE, dismiss, noticeFrame } from './notices.ts';

export interface Surroundings {
  readonly site: Site;
  readonly metrics: Metrics;
  readonly log: Log;
}

/** Taken from the upgrade request. Nothing in a frame can change who is speaking. */
export interface Visitor {
  readonly player: PlayerId | undefined;
  readonly t: Translate;
  readonly origin: string;
  readonly lens?: Lens | undefined;
}

/** One open page: its frames go to the actor, and the actor's changes come back as HTML. */
export class Connection implements Watcher {
  readonly player: PlayerId | undefined;
  readonly #t: Translate;
  readonly #channel: Channel;
  readonly #server: GameServer;
  readonly #surroundings: Surroundings;
  readonly #screen: Screen;
  readonly #frames: Allowance;
  #hasSnapshot = false;

  constructor(channel: Channel, server: GameServer, { player, t, origin, lens }: Visitor, surroundings: Surroundings) {
    this.player = player;
    this.#t = t;
    this.#channel = channel;
    this.#server = server;
    this.#surroundings = surroundings;
    this.#screen = new Screen(surroundings.site.listingOf(server).layout, t, origin, lens);
    this.#frames = surroundings.site.limits.frames();
  }

  update(now: Scenes, before: Scenes | undefined): void {
    if (!this.#channel.isOpen) return;
    try {
      const scene = now.sceneFor(this.player);
      const seen = this.#hasSnapshot ? before?.sceneFor(this.player) : undefined;
      const { shared, personal } = this.#screen.frame(scene, seen);
      this.#hasSnapshot = true;
      if (shared || personal) this.#channel.send(shared, personal);
    } catch (error) {
      this.#surroundings.log.error({ err: error, code: this.#server.code }, 'rendering failed');
      this.dismiss('crashed');
    }
  }

  receive(text: string): void {
    if (!this.#channel.isOpen) return;
    if (!this.#frames.take()) {
      this.#tell('too-fast');
      this.#channel.close(CLOSE.tooFast, 'too-fast');
      return;
    }
    try {
      const frame = parseFrame(text);
      if (frame.event === 'ping') this.#channel.beat();
      else void andThen(this.#handle(frame), (handled) => handled.ok || this.#tell(handled.refusal));
    } catch (error) {
      this.#surroundings.log.error({ err: error, code: this.#server.code }, 'frame failed');
      this.#tell('crashed');
    }
  }

  dismiss(refusal: Refusal): void {
    dismiss(this.#channel, refusal, this.#t);
  }

  #handle(frame: Fields): Eventually<Result<void, Refusal>> {
    const { site, metrics } = this.#surroundings;
    const began = performance.now();
    const command = parseCommand(frame, this.#server.match);
    if (!command.ok) return command;
    const { type } = command.value;
    if (type === 'say' && this.player && !site.limits.chat.of(this.player).take()) return refuse('too-chatty');
    return andThen(this.#server.receive(this.player, command.value), (received) => {
      if (received.ok && type === 'move') metrics.moveSeconds.observe((performance.now() - began) / 1000);
      return received;
    });
  }

  #tell(refusal: Refusal): void {
    this.#channel.send(noticeFrame(wordRefusal(refusal, this.#t, this.#server.game.id), this.#t));
  }
}

/** Whatever is not a JSON object has no event, and is refused as malformed like any other such frame. */
export function parseFrame(text: string): Fields {
  try {
    const frame: unknown = JSON.parse(text);
    return typeof frame === 'object' && frame !== null ? (frame as Fields) : {};
  } catch {
    return {};
  }
}
