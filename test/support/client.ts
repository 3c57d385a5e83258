import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import WebSocket, { type ClientOptions } from 'ws';
import { Markup, parseMarkup } from './markup.ts';

export type Headers = Record<string, string>;
export type Frame = Record<string, unknown>;

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  readonly page: Markup;
  readonly alert: string | undefined;
}

/** One browser profile: a cookie jar that follows no redirects. */
export class Client {
  readonly cookies = new Map<string, string>();
  readonly #port: number;
  readonly #headers: Headers;

  constructor(port: number, headers: Headers = {}) {
    this.#port = port;
    this.#headers = headers;
  }

  get(path: string, headers: Headers = {}): Promise<Answer> {
    return this.request('GET', path, headers);
  }

  post(path: string, form: Record<string, string> = {}, headers: Headers = {}): Promise<Answer> {
    const type = { 'content-type': 'application/x-www-form-urlencoded' };
    return this.request('POST', path, { ...type, ...headers }, `${new URLSearchParams(form)}`);
  }

  async request(method: string, path: string, headers: Headers = {}, sent?: string | Buffer): Promise<Answer> {
    const options = { host: '127.0.0.1', port: this.#port, method, path, headers: this.#with(headers), agent: false };
    const [response] = (await once(request(options).end(sent), 'response')) as [IncomingMessage];
    for (const cookie of response.headers['set-cookie'] ?? []) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    const body = (await buffer(response)).toString();
    return {
      status: response.statusCode ?? 0,
      headers: response.headers,
      body,
      get page() {
        return parseMarkup(body);
      },
      get alert() {
        return parseMarkup(body).textOf('[role=alert]');
      },
    };
  }

  /** Returns the new table's code. */
  async create(nickname: string, options: Record<string, string> = {}): Promise<string> {
    const { status, headers } = await this.post('/matches', { nickname, ...options });
    if (status !== 303) throw new Error(`Creating a match got ${status}`);
    return headers.location?.slice('/m/'.length) ?? '';
  }

  join(code: string, nickname: string): Promise<Answer> {
    return this.post('/join', { code, nickname });
  }

  /** Resolves once the first frame has come. */
  async open(code: string, { headers, ...options }: ClientOptions & { headers?: Headers } = {}): Promise<Tab> {
    const url = `ws://127.0.0.1:${this.#port}/m/${code}/ws`;
    const tab = new Tab(new WebSocket(url, { ...options, headers: this.#with(headers ?? {}) }));
    await tab.until(() => tab.frames.length > 0);
    return tab;
  }

  #with(headers: Headers): Headers {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    return { ...(cookie && { cookie }), ...this.#headers, ...headers };
  }
}

/** One socket, and the page that its frames add up to. */
export class Tab {
  readonly socket: WebSocket;
  /** Every frame of HTML. */
  readonly frames: string[] = [];
  readonly beats: string[] = [];
  /** Those of a real-time game. */
  readonly snapshots: ArrayBuffer[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  readonly #regions = new Map<string | undefined, Markup>();
  #applied = 0;

  constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (data: Buffer, isBinary) => {
      if (isBinary) this.snapshots.push(new Uint8Array(data).buffer);
      else (`${data}`.startsWith('{') ? this.beats : this.frames).push(`${data}`);
    });
    // A killed server resets the connection, and `closed` reports that.
    socket.on('error', () => undefined);
  }

  get page(): Markup {
    for (const frame of this.frames.slice(this.#applied)) {
      for (const region of parseMarkup(frame).elements) this.#regions.set(region.attributes.id, region);
    }
    this.#applied = this.frames.length;
    return Markup.of([...this.#regions.values()]);
  }

  get notice(): string | undefined {
    return this.page.textOf('#notice [role=alert]');
  }

  get prompt(): string | undefined {
    return this.page.values('input[name=prompt]')[0];
  }

  get hand(): string[] {
    return this.page.values('button[name=card]');
  }

  get legal(): string[] {
    const cards = this.page.all('button[name=card]').map(({ attributes }) => attributes);
    return cards.flatMap((card) => (card['aria-disabled'] === 'true' ? [] : (card.value ?? [])));
  }

  get presence(): string[] {
    return this.page.values('[data-seat]', 'data-presence');
  }

  /** The first move that the page offers. */
  get offer(): Frame | undefined {
    const { page, prompt } = this;
    if (!prompt) return undefined;
    const [card] = this.legal;
    if (card) return { event: 'play_card', card, prompt };
    const [contract] = page.values('button[name=contract]');
    if (contract) return { event: 'choose_contract', contract, prompt };
    return { event: page.has('button[value=pass]') ? 'pass' : 'ready', prompt };
  }

  send(frame: Frame | string | Buffer): void {
    this.socket.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
  }

  /** A pong queues behind everything else, so by then the server has read all we sent, and we all it sent. */
  async settle(): Promise<void> {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.ping();
    await Promise.race([new Promise((resolve) => this.socket.once('pong', resolve)), this.closed]);
  }

  async until(reached: () => boolean): Promise<void> {
    while (!reached()) {
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error(`The socket closed with ${await this.closed}`);
      await Promise.race([once(this.socket, 'message'), this.closed]);
    }
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }
}

export async function settle(tabs: readonly Tab[]): Promise<void> {
  await Promise.all(tabs.map((tab) => tab.settle()));
}

/** Sends a frame, and waits until every tab has all that came of it. */
export async function act(tab: Tab, frame: Frame | string | Buffer, tabs: readonly Tab[] = []): Promise<void> {
  tab.send(frame);
  await tab.settle();
  await settle(tabs.filter((other) => other !== tab));
}

/** Makes the first move on offer to any of the tabs, and returns it. */
export async function playOffer(tabs: readonly Tab[]): Promise<Frame> {
  for (const tab of tabs) {
    const { offer } = tab;
    if (!offer) continue;
    await act(tab, offer, tabs);
    return offer;
  }
  throw new Error('No page offers a move');
}
