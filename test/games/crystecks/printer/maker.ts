import { expect } from 'vitest';
import type { Paradigm } from '../../../../src/games/crystecks/rules/cards/card.ts';
import { parseMarkup } from '../../../support/markup.ts';
import { openSite } from '../../../web/friends.ts';
import { Collector } from '../sets/collector.ts';

type Form = Record<string, string>;

/** A collector at the Set Printer. A draft is known by its path. */
export class Maker extends Collector {
  async newDraft(paradigm: Paradigm = 'standard'): Promise<string> {
    const { status, headers, alert } = await this.post('/crystecks/drafts', { paradigm });
    expect([status, alert]).toEqual([303, undefined]);
    return headers.location;
  }

  async fullDraft(paradigm?: Paradigm): Promise<string> {
    const draft = await this.newDraft(paradigm);
    await this.post(`${draft}/fill`);
    return draft;
  }

  /** With no fields it only reads. `kept` is the snapshot: a card's design, or a draft's name and crystals. */
  async edit(path: string, fields?: Form) {
    const { status, body } = await (fields ? this.post(`${path}/state`, fields) : this.get(`${path}/state`));
    const { alert, snapshot, regions = {} } = JSON.parse(body);
    const page = parseMarkup(Object.values(regions).join(''));
    return { status, alert, snapshot, kept: snapshot && JSON.parse(snapshot), page };
  }

  async designs(draft: string) {
    const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
    return Promise.all(numbers.map(async (number) => (await this.edit(`${draft}/cards/${number}`)).kept));
  }

  async draftNames(): Promise<string[]> {
    return (await this.get('/crystecks/printer')).page.all('[data-draft] > b').map(({ text }) => text);
  }

  async printers(): Promise<number> {
    return Number((await this.get('/crystecks/shop')).page.hook('printers'));
  }

  /** Returns the set's id and its file. */
  async print(draft: string) {
    const { status, headers, alert } = await this.post(`${draft}/print`);
    expect([status, alert]).toEqual([303, undefined]);
    const id = headers.location.replace('/crystecks/packs/', '');
    return { id, file: JSON.parse((await this.get(`/crystecks/sets/${id}.json`)).body) };
  }
}

/** A server, and a maker who is the same at every server. */
export async function openMaker(flags: string[] = [], parts = {}): Promise<Maker> {
  return new Maker(await openSite(flags, parts), 'sample-token-of-draft');
}
