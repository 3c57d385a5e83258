import type { Allowance } from '../../core/allowance.ts';
import { andThen, type Eventually } from '../../core/eventually.ts';
import type { Fields } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { type Result, refuse } from '../../core/result.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Watcher } from '../../match/actor/audience.ts';
import type { GameServer } from '../../match/actor/game-server.ts';
import type { Scenes } from '../../match/actor/scenes.ts';
import { parseCommand } from '../../match/model/commands.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { Metrics } from '../http/metrics.ts';
import type { Refusal } from '../http/refusals.ts';
import { wordRefusal } from '../http/refusals.ts';
import { type Lens, Screen } from '../render/screen.ts';
import type { Site } from '../site.ts';
import { ArenaLink } from './arena-link.ts';
import type { Channel } from './channel.ts';
import { CLOSE, dismiss, noticeFrame } from './notices.ts';
import type { Outbox } from './outbox.ts';

export interface Surroundings {
  readonly site: Site;
  readonly metrics: Metrics;
  readonly outbox: Outbox;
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
  readonly #arena: ArenaLink | undefined;
  #hasPage = false;

  constructor(channel: Channel, server: GameServer, { player, t, origin, lens }: Visitor, surroundings: Surroundings) {
    this.player = player;
    this.#t = t;
    this.#channel = channel;
    this.#server = server;
    this.#surroundings = surroundings;
    const { site } = surroundings;
    this.#screen = new Screen(
      site.listingOf(server).layout,
      t,
      { origin, listsTables: site.config.publicTables },
      lens,
    );
    this.#frames = site.limits.frames();
    const arena = site.services.arenas.of(server);
    this.#arena = arena && new ArenaLink(arena, player, channel, site.limits.inputs());
  }

  update(now: Scenes, before: Scenes | undefined): void {
    if (!this.#channel.isOpen) return;
    try {
      const scene = now.sceneFor(this.player);
      const seen = this.#hasPage ? before?.sceneFor(this.player) : undefined;
      const { shared, personal } = this.#screen.frame(scene, seen);
      this.#hasPage = true;
      if (shared || personal) this.#channel.send(shared, personal);
      this.#arena?.follow();
      if (scene.room.isClosed) this.dismiss('table-closed');
    } catch (error) {
      this.#surroundings.log.error({ err: error, code: this.#server.code }, 'rendering failed');
      this.dismiss('crashed');
    }
  }

  receive(text: string): void {
    if (!this.#channel.isOpen) return;
    const frame = parseFrame(text);
    const arena = frame.event === 'input' && this.#server.seatOf(this.player) ? this.#arena : undefined;
    if (!(arena?.inputs ?? this.#frames).take()) {
      this.#tell('too-fast');
      this.#channel.close(CLOSE.tooFast, 'too-fast');
      return;
    }
    try {
      if (arena) arena.receive(frame);
      else if (frame.event === 'ping') this.#channel.beat();
      else void andThen(this.#handle(frame), (handled) => handled.ok || this.#tell(handled.refusal));
    } catch (error) {
      this.#surroundings.log.error({ err: error, code: this.#server.code }, 'frame failed');
      this.#tell('crashed');
    }
  }

  leave(): void {
    this.#arena?.leave();
    this.#server.unwatch(this);
  }

  handOver(): void {
    this.#channel.close(CLOSE.restart, 'restart');
  }

  dismiss(refusal: Refusal): void {
    dismiss(this.#channel, refusal, this.#t);
  }

  #handle(frame: Fields): Eventually<Result<void, Refusal>> {
    const { site, metrics, outbox } = this.#surroundings;
    const began = performance.now();
    const command = parseCommand(frame, this.#server.match);
    if (!command.ok) return command;
    const { type } = command.value;
    if (type === 'say' && this.player && !site.limits.chat.of(this.player).take()) return refuse('too-chatty');
    if (type === 'move' && site.services.arenas.areFull(this.#server.game, this.#server.match))
      return refuse('arenas-full');
    return andThen(this.#server.receive(this.player, command.value), (received) => {
      if (received.ok && type === 'move')
        outbox.add(() => metrics.moveSeconds.observe((performance.now() - began) / 1000));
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
