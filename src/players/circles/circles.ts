import { z } from 'zod';
import type { Fields } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import { isSecret, newSecret, type PlayerId } from '../../match/secrets.ts';
import type { Documents } from '../../storage/store.ts';
import { JsonDocuments } from '../documents.ts';
import { Books } from './book.ts';
import { type Circle, circleSchema, NO_CIRCLE } from './circle.ts';
import { withLink } from './claims.ts';

export const CIRCLES = 'circles';
export const LINKS = 'circle-links';
export const LISTS = 'circle-lists';
/** A browser may be in more circles, but only this many are listed for it. */
export const MOST_LISTED = 20;

export type CircleRefusal = 'no-circle' | 'newer-format' | 'not-saved';

const listSchema = z.object({ version: z.literal(1), circles: z.array(z.string()).readonly() });

type List = z.infer<typeof listSchema>;

/** The stored circles, found by id, by link, or by a browser that has been in them. */
export class Circles {
  readonly books: Books;
  readonly documents: JsonDocuments<Circle>;
  /** Each browser's circles, the latest first. It is only an index: a circle itself says who its members are. */
  readonly lists: JsonDocuments<List>;
  readonly #store: Documents;

  constructor(store: Documents, log: Log) {
    const circle = { name: 'circle', collection: CIRCLES, version: 1, schema: circleSchema, empty: NO_CIRCLE };
    const empty: List = { version: 1, circles: [] };
    const list = { name: 'list of circles', collection: LISTS, version: 1, schema: listSchema, empty };
    this.books = new Books(store, log);
    this.documents = new JsonDocuments(circle, store, log);
    this.lists = new JsonDocuments(list, store, log);
    this.#store = store;
  }

  async found(
    name: string,
    founder: { readonly name: string; readonly player: PlayerId },
    rules: Fields,
  ): Promise<Result<Circle, CircleRefusal>> {
    const [id, now] = [newSecret(), Date.now()];
    const link = await this.#newLink(id);
    const members = [{ id: 1, ...founder }];
    const circle = { ...NO_CIRCLE, id, link, name, foundedAt: now, usedAt: now, rules, members };
    await this.list(founder.player, id);
    return this.documents.attempt(id, () => accept(circle));
  }

  async read(id: string): Promise<Result<Circle, CircleRefusal>> {
    const circle = await this.documents.read(id);
    if (!circle) return refuse('newer-format');
    return circle === NO_CIRCLE ? refuse('no-circle') : accept(circle);
  }

  /** A link that has been renewed still finds its circle, whose own `link` then differs. */
  async byLink(link: string): Promise<Result<Circle, CircleRefusal>> {
    const id = await this.idAt(link);
    return id ? this.read(id) : refuse('no-circle');
  }

  async idAt(link: string): Promise<string | undefined> {
    return isSecret(link) ? this.#store.get(LINKS, link) : undefined;
  }

  async listedFor(player: PlayerId): Promise<Circle[]> {
    const { circles = [] } = (await this.lists.read(player)) ?? {};
    return (await Promise.all(circles.map((id) => this.read(id)))).flatMap((read) => (read.ok ? read.value : []));
  }

  list(player: PlayerId, id: string): Promise<void> {
    return this.lists.update(player, (list) =>
      list.circles.includes(id) ? list : { ...list, circles: [id, ...list.circles].slice(0, MOST_LISTED) },
    );
  }

  change<Refusal extends string>(
    id: string,
    change: (circle: Circle) => Result<Circle, Refusal>,
  ): Promise<Result<Circle, Refusal | CircleRefusal>> {
    return this.documents.attempt<Refusal | 'no-circle'>(id, (circle) =>
      circle === NO_CIRCLE ? refuse('no-circle') : change(circle),
    );
  }

  /** For a change that nobody can refuse. It rejects if the store fails. */
  update(id: string, change: (circle: Circle) => Circle): Promise<void> {
    return this.documents.update(id, (circle) => (circle === NO_CIRCLE ? circle : change(circle)));
  }

  /** It renews the link that the asker saw, so the second post of a double click renews nothing. */
  async renew({ id }: Circle, seen: string): Promise<Result<Circle, CircleRefusal>> {
    const link = await this.#newLink(id);
    return this.change(id, (circle) => accept(circle.link === seen ? withLink(circle, link, Date.now()) : circle));
  }

  async idle(): Promise<void> {
    await Promise.all([this.documents.idle(), this.books.idle(), this.lists.idle()]);
  }

  async #newLink(id: string): Promise<string> {
    const link = newSecret();
    await this.#store.replace(LINKS, link, undefined, id);
    return link;
  }
}
