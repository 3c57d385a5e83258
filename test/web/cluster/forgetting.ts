import { expect, it } from 'vitest';
import { namesOf } from '../../../src/match/model/seats.ts';
import { hashOf } from '../../../src/match/secrets.ts';
import { NAMES, unwrap } from '../../match/table.ts';
import { listed } from '../../storage/faulty.ts';
import { openCluster, type Share, via } from './cluster.ts';

export function testForgetting(share: Share): void {
  it('one server forgets a player at a table that another runs and a third has read', async () => {
    const { a, b, c, servers, seatFour, withErrands, ownersOf } = await openCluster(share);
    const { code, clients, tabs } = await seatFour();
    const player = hashOf(clients[1].cookies.get('lora_player'));
    const namesAt = async ({ registry }) => namesOf(unwrap(await registry.peek(code)).seats);
    expect([ownersOf(code), await namesAt(b)]).toEqual([[a], NAMES]);
    await a.services.saved();

    const asked = via(c, clients[1]).post('/forget');
    await withErrands(asked.then(() => c.services.forgetting.resume()));
    expect((await asked).status).toBe(303);
    for (const server of servers) expect(await namesAt(server)).toEqual(NAMES.with(1, 'N. N.'));
    await tabs[1].until(() => !tabs[1].page.has('[data-me]'));

    await a.services.saved();
    const { journals, documents } = b.store;
    const stored = await journals.read(code);
    for (const collection of ['players', 'errands', 'forgetting'])
      for (const key of await listed(documents.keys(collection)))
        stored.push(key, await documents.get(collection, key));
    expect(stored.filter((text) => text.includes(NAMES[1]) || text.includes(player))).toEqual([]);
  });
}
