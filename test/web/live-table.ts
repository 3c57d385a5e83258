import type { Fields } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';
import { GRACE_MS } from '../../src/match/manners/together.ts';
import { hashOf } from '../../src/match/secrets.ts';
import { playedRound } from '../games/random-play.ts';
import { NAMES } from '../match/table.ts';
import { act, Client, type Headers, settle, type Tab } from '../support/client.ts';
import type { TestSite } from '../support/site.ts';
import { usualMove, type Variant } from '../support/variants.ts';
import { closeTab, passTime } from './friends.ts';

const MOST_STEPS = 3000;

interface Visitor {
  readonly client: Client;
  readonly tab: Tab;
}

/** A table of any game, driven over HTTP and sockets. It needs a faked clock. */
export class LiveTable {
  readonly code: string;
  /** The host comes first, and a spectator second. */
  readonly visitors: Visitor[] = [];
  readonly #site: TestSite;
  readonly #variant: Variant;
  readonly #headers: Headers;
  readonly #random = seeded(1);
  #steps = 0;

  private constructor(site: TestSite, variant: Variant, code: string, headers: Headers) {
    this.#site = site;
    this.#variant = variant;
    this.code = code;
    this.#headers = headers;
  }

  /** A lobby, or with `/play` a game against bots. */
  static async open(site: TestSite, variant: Variant, headers: Headers = {}, path = '/matches'): Promise<LiveTable> {
    const host = new Client(site.port, headers);
    const created = await host.post(path, { nickname: 'Ana', ...variant.form });
    const table = new LiveTable(site, variant, created.headers.location?.slice('/m/'.length) ?? '', headers);
    await table.#admit(host);
    await table.#admit(new Client(site.port, headers));
    return table;
  }

  get host(): Visitor {
    return this.visitors[0] as Visitor;
  }

  get tabs(): Tab[] {
    return this.visitors.map(({ tab }) => tab);
  }

  get phase(): string | undefined {
    return this.host.tab.page.hook('phase');
  }

  get server(): GameServer {
    return this.#site.registry.awake(this.code) as GameServer;
  }

  async start(): Promise<void> {
    const { game, manner } = this.#variant;
    for (const nickname of NAMES.slice(1, Math.min(game.seats.max, Math.max(game.seats.min, 3)))) {
      if (manner === 'one-device') await act(this.host.tab, { event: 'add_player', nickname }, this.tabs);
      else {
        const client = new Client(this.#site.port, this.#headers);
        await client.join(this.code, nickname);
        await this.#admit(client);
      }
    }
    for (const tab of this.tabs) if (this.phase === 'lobby') await act(tab, { event: 'ready' }, this.tabs);
  }

  /** The frame that a bot would send from this visitor's seat, if the seat has a decision. */
  sensibleFrame({ client }: Visitor): Fields | undefined {
    const { view, prompt } = this.server.sceneFor(hashOf(client.cookies.get('lora_player') ?? ''));
    return prompt ? { ...usualMove(this.#variant.game, view, this.#random), prompt } : undefined;
  }

  /** One move, or the wait for a pause to end. Seats take turns to go first, since in a race both always may. */
  async step(): Promise<void> {
    if (++this.#steps > MOST_STEPS) throw new Error('The game never ended');
    const first = this.#steps % this.visitors.length;
    for (const visitor of [...this.visitors.slice(first), ...this.visitors.slice(0, first)]) {
      const frame = this.sensibleFrame(visitor);
      if (frame) return act(visitor.tab, frame, this.tabs);
    }
    const round = playedRound(this.server.game, this.server.match.playthrough?.state, this.#random);
    if (round) this.server.report(round);
    await passTime(1000, this.tabs);
  }

  async finish(): Promise<void> {
    while (this.server.room.phase !== 'finished') await this.step();
  }

  /** The last to come goes, and stays away until the others are asked what to do. */
  async losePlayer(): Promise<void> {
    await closeTab(this.#site, (this.visitors.pop() as Visitor).tab);
    await passTime(GRACE_MS, this.tabs, this.server.room.manner);
  }

  async #admit(client: Client): Promise<void> {
    this.visitors.push({ client, tab: await client.open(this.code) });
    await settle(this.tabs);
  }
}
