import type { Fields } from '../core/game.ts';
import { type Result, refuse } from '../core/result.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Watcher } from '../match/audience.ts';
import { type Command, parseCommand } from '../match/commands.ts';
import type { GameServer } from '../match/game-server.ts';
import type { Log } from '../match/log.ts';
import type { Moment } from '../match/moment.ts';
import type { PlayerId } from '../match/secrets.ts';
import type { Allowance } from './limits.ts';
import type { Link } from './link.ts';
import type { Metrics } from './metrics.ts';
import { CLOSE, dismiss, noticeFrame } from './notices.ts';
import type { Refusal } from './refusals.ts';
import { wordRefusal } from './refusals.ts';
import { Screen } from './screen.ts';
import type { Site } from './site.ts';

/** Commands that write to the journal, and that a player can repeat without end. */
const AT_WILL: readonly Command['type'][] = ['assist', 'bot', 'companion', 'free', 'options', 'ready'];

export interface Services {
  readonly site: Site;
  readonly metrics: Metrics;
  readonly log: Log;
}

/** Taken from the upgrade request. Nothing in a frame can change who is speaking. */
export interface Visitor {
  readonly player: PlayerId | undefined;
  readonly t: Translate;
  readonly origin: string;
}

/** One open page: its frames go to the actor, and the actor's changes come back as HTML. */
export class Connection implements Watcher {
  readonly player: PlayerId | undefined;
  readonly #t: Translate;
  readonly #link: Link;
  readonly #server: GameServer;
  readonly #services: Services;
  readonly #screen: Screen;
  readonly #frames: Allowance;
  #hasSnapshot = false;

  constructor(link: Link, server: GameServer, { player, t, origin }: Visitor, services: Services) {
    this.player = player;
    this.#t = t;
    this.#link = link;
    this.#server = server;
    this.#services = services;
    this.#screen = new Screen(services.site.listingOf(server).layout, t, origin);
    this.#frames = services.site.limits.frames();
  }

  update(now: Moment, before: Moment | undefined): void {
    if (!this.#link.isOpen) return;
    try {
      const scene = now.sceneFor(this.player);
      const seen = this.#hasSnapshot ? before?.sceneFor(this.player) : undefined;
      const unseated = seen?.me && !scene.me ? noticeFrame(this.#t('table.seat-lost'), this.#t) : '';
      const { shared, personal } = this.#screen.frame(scene, seen);
      this.#hasSnapshot = true;
      if (shared || personal || unseated) this.#link.send(shared, personal + unseated);
    } catch (error) {
      this.#services.log.error({ err: error, code: this.#server.code }, 'rendering failed');
      this.dismiss('crashed');
    }
  }

  receive(text: string): void {
    if (!this.#link.isOpen) return;
    if (!this.#frames.take()) {
      this.#tell('too-fast');
      this.#link.close(CLOSE.tooFast, 'too-fast');
      return;
    }
    try {
      const frame = parseFrame(text);
      if (frame.event === 'ping') this.#link.beat();
      else {
        const handled = this.#handle(frame);
        if (!handled.ok) this.#tell(handled.refusal);
      }
    } catch (error) {
      this.#services.log.error({ err: error, code: this.#server.code }, 'frame failed');
      this.#tell('crashed');
    }
  }

  dismiss(refusal: Refusal): void {
    dismiss(this.#link, refusal, this.#t);
  }

  #handle(frame: Fields): Result<void, Refusal> {
    const { site, metrics } = this.#services;
    const began = performance.now();
    const command = parseCommand(frame, this.#server.match);
    if (!command.ok) return command;
    const { type } = command.value;
    if (type === 'say' && this.player && !site.limits.chat.of(this.player).take()) return refuse('too-chatty');
    if (AT_WILL.includes(type) && this.player && !site.limits.settings.of(this.player).take())
      return refuse('too-many-changes');
    const received = this.#server.receive(this.player, command.value);
    if (received.ok && type === 'move') metrics.moveSeconds.observe((performance.now() - began) / 1000);
    return received;
  }

  #tell(refusal: Refusal): void {
    this.#link.send(noticeFrame(wordRefusal(refusal, this.#t, this.#server.game.id), this.#t));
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
