import { expect } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { bots } from '../../../../src/games/crystecks/bot/bot.ts';
import { NEW_WALLET } from '../../../../src/games/crystecks/collection/wallet.ts';
import { WALLETS } from '../../../../src/games/crystecks/collection/wallets.ts';
import type { Paradigm } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { moveOf } from '../../../../src/games/crystecks/rules/input.ts';
import { fillRest } from '../../../../src/games/crystecks/rules/making/fill.ts';
import { fileOf } from '../../../../src/games/crystecks/sets/file.ts';
import type { GameServer } from '../../../../src/match/actor/game-server.ts';
import { hashOf, newSecret } from '../../../../src/match/secrets.ts';
import { documentKey } from '../../../../src/players/documents.ts';
import { unwrap } from '../../../match/table.ts';
import type { TestSite } from '../../../support/site.ts';
import { Visitor } from '../decks/visitor.ts';

const CRYSTALS = { hybrid: [1, 2, 2, 3, 4, 6], pyramid: [2, 1, 3, 4, 6, 5], duel: [1, 3] };

/** The file of a legal set whose cards are named `Made 1` to `Made 30`, as a person's would be: with no Serbian. */
export function madeFile(seed = 1, paradigm: Paradigm = 'duel') {
  const draft = { name: `Made set ${seed}`, paradigm, crystals: CRYSTALS[paradigm] ?? [], cards: Array(30).fill(null) };
  const cards = fillRest(draft, seeded(seed)).cards.map(({ serbian, ...card }, index) => ({
    ...card,
    name: `Made ${index + 1}`,
  }));
  return structuredClone(fileOf({ ...draft, cards }));
}

/** A visitor who also deals in sets and coins. With a token, it is the same person at every server. */
export class Collector extends Visitor {
  readonly site: TestSite;
  readonly player: string;

  constructor(site: TestSite, token = newSecret()) {
    super(site.port);
    this.site = site;
    this.player = hashOf(token);
    this.cookies.set('lora_player', token);
  }

  async upload(file: object | string | Buffer, field = 'set') {
    const form = new FormData();
    const bytes = typeof file === 'string' || Buffer.isBuffer(file) ? file : JSON.stringify(file);
    form.set(field, new Blob([bytes], { type: 'application/json' }), 'set.json');
    const sent = new Response(form);
    const headers = { 'content-type': sent.headers.get('content-type') };
    return this.request('POST', '/crystecks/sets', headers, Buffer.from(await sent.arrayBuffer()));
  }

  /** Returns the set's id. */
  async receive(file: object): Promise<string> {
    const { status, headers, alert } = await this.upload(file);
    expect([status, alert]).toEqual([303, undefined]);
    return headers.location.split('/').at(-1);
  }

  async accept(file: object, form = {}): Promise<string> {
    const id = await this.receive(file);
    expect((await this.post(`/crystecks/sets/${id}/accept`, form)).status).toBe(303);
    return id;
  }

  /** Makes a deck of a set's free packs, by the button under them. */
  async deckOfPacks(set: string): Promise<string> {
    const { page } = await this.get(`/crystecks/packs/${set}`);
    const list = page.all('[name=list]')[0].text.replaceAll(/\) /g, ')\n');
    return this.newDeck({ id: page.values('#deck-of-packs')[0], name: page.values('[name=name]')[0], list });
  }

  async coins(): Promise<number> {
    return Number((await this.get('/crystecks')).page.hook('coins'));
  }

  /** The keys of the cards of this set that the player owns. */
  async owned(set: string): Promise<string[]> {
    return (await this.get(`/crystecks/sets/${set}`)).page.values('[data-is-owned=true]', 'data-key');
  }

  async stored() {
    await this.site.services.saved();
    const text = await this.site.services.retention.documents.get(WALLETS, documentKey(this.player));
    return text && JSON.parse(text);
  }

  /** Stands for the duels that would have earned them. */
  async haveCoins(coins: number): Promise<void> {
    const { documents } = this.site.services.retention;
    const wallet = { ...NEW_WALLET, usedAt: Date.now(), ...(await this.stored()), coins };
    const key = documentKey(this.player);
    await documents.replace(WALLETS, key, await documents.get(WALLETS, key), JSON.stringify(wallet));
  }
}

export async function tableOf(host: Collector, guest: Collector, form = {}, guestForm = {}): Promise<GameServer> {
  const code = await host.create('Ana', { game: 'crystecks', ...form });
  expect((await guest.post('/join', { code, nickname: 'Boris', ...guestForm })).alert).toBeUndefined();
  return unwrap(await host.site.registry.find(code));
}

/** Plays on the actor until this turn, in which the seat concedes. `wait` lets a bot move. */
export async function concedeAt(server: GameServer, turn: number, seat: number, wait = async () => {}): Promise<void> {
  const sceneOf = (index: number) => server.sceneFor(server.match.seats[index].player);
  for (let moves = 0; sceneOf(0).view.table.turn < turn; moves++) {
    expect(moves).toBeLessThan(1000);
    const index = [0, 1].find((each) => sceneOf(each).prompt);
    if (index === undefined) await wait();
    else await makeMove(server, index + 1, bots.move(sceneOf(index).view, 'medium', seeded(1)));
  }
  await makeMove(server, seat, moveOf({ do: 'concede' }));
}

async function makeMove(server: GameServer, seat: number, move: object): Promise<void> {
  const { player } = server.match.seats[seat - 1];
  unwrap(await server.receive(player, { type: 'move', move, prompt: server.sceneFor(player).prompt }));
}
