import { describe, expect, it } from 'vitest';
import { fakeTheClock } from '../../match/table.ts';
import { playUntil } from '../../support/autoplay.ts';
import { Client } from '../../support/client.ts';
import { openSite, playNow, seatFriends } from '../friends.ts';

fakeTheClock();

const FORM = { game: 'lora', 'all-options': 'on', nickname: 'Mila', level: 'medium', code: '' };

async function tickedFor(client: Client): Promise<string[]> {
  return (await client.get('/')).page.values('[type=checkbox][checked]:not([name=contracts])', 'name');
}

describe('Play now', () => {
  it('offers the short game until one has been finished, and not as a house rule', async () => {
    const site = await openSite();
    const client = new Client(site.port);
    expect(await tickedFor(client)).toEqual(['starter']);
    const { server } = await playNow(site, { ...FORM, starter: 'on' }, client);
    expect(server.room).toMatchObject({ options: { 'short-game': true }, names: { 0: 'Mila' } });
    expect(await tickedFor(client)).toEqual(['starter']);

    const friends = await seatFriends(site, { options: { 'short-game': 'on' } });
    playUntil(friends.server, ({ stage }) => stage === 'finished');
    expect((await friends.clients[1].get('/')).page.has('[name=starter]')).toBe(false);
  });

  it('keeps the starter from a table of friends, and from a form that leaves it out', async () => {
    const site = await openSite();
    const created = await seatFriends(site, { names: ['Ana'], options: { starter: 'on' } });
    for (const { server } of [created, await playNow(site), await playNow(site, FORM)]) {
      expect(server.room.options).toMatchObject({ 'short-game': false });
    }
    expect((await new Client(site.port).post('/play', { starter: 'maybe' })).status).toBe(400);
  });

  it('remembers a house rule that is ticked, and that it is unticked again', async () => {
    const client = new Client((await openSite()).port);
    await client.post('/play', { ...FORM, 'short-game': 'on' });
    expect(await tickedFor(client)).toContain('short-game');
    await client.post('/play', FORM);
    expect(await tickedFor(client)).not.toContain('short-game');
  });

  it('offers the level chosen last, while a bare POST keeps the usual one', async () => {
    const site = await openSite();
    const { client } = await playNow(site, { level: 'easy' });
    const offered = async () => (await client.get('/')).page.values('[name=level][checked]');
    expect((await playNow(site, {}, client)).server.room.seats[1]?.bot).toBe('medium');
    expect(await offered()).toEqual(['easy']);
    client.cookies.set('lora_level_lora', 'genius');
    expect(await offered()).toEqual(['medium']);
  });
});

describe('the one form', () => {
  it.each([
    ['', '/matches'],
    [' ', '/matches'],
    ['k7m2qx', '/join'],
  ])('sends Enter with the code "%s" on to %s', async (code, location) => {
    const answer = await new Client((await openSite()).port).post('/enter', { ...FORM, code });
    expect(answer).toMatchObject({ status: 307, headers: { location } });
  });

  it('comes back whole when a code is refused', async () => {
    const typed = { ...FORM, code: 'K7M2QX', level: 'expert', 'double-king': 'on', public: 'on' };
    const { page } = await new Client((await openSite()).port).post('/join', typed);
    expect([page.values('[autofocus]'), page.values('[name=nickname]')]).toEqual([['K7M2QX'], ['Mila']]);
    expect(page.values('[type=checkbox][checked]:not([name=contracts])', 'name')).toEqual(['double-king', 'public']);
    expect(page.values('[name=level][checked]')).toEqual(['expert']);
  });
});
