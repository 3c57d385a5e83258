import { describe, expect, it, vi } from 'vitest';
import { LEASE_MS } from '../../../src/storage/sharing/leases.ts';
import { act, Client, settle } from '../../support/client.ts';
import { cardsIn, eventually, hands, moverOf, openCluster, play, type Share, via } from './cluster.ts';

export function testFailover(share: Share): void {
  describe('a match whose owner', () => {
    it('is stopped goes on at once elsewhere, from the same card', async () => {
      const { a, b, c, seatFour, ownersOf } = await openCluster(share);
      const { code, clients, tabs } = await seatFour();
      await play(tabs);
      await a.app.close();
      expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual([1012, 1012, 1012, 1012]);
      const again = await Promise.all(clients.map((client, index) => via(index % 2 ? b : c, client).open(code)));
      expect(hands(again)).toEqual(hands(tabs));
      expect(ownersOf(code).filter((server) => server !== a)).toHaveLength(1);
      await play(again);
      expect(cardsIn(again)).toBe(30);
    });

    it('is dead keeps its visitors waiting until the lease has run out, and then serves them', async () => {
      const { a, b, seatFour, freeze } = await openCluster(share);
      const { code, clients, tabs } = await seatFour();
      a.app.server.close();
      const [page, tab] = [via(b, clients[0]).get(`/m/${code}`), via(b, clients[1]).open(code)];
      await eventually(() => b.store.calls.filter((call) => call === `claim ${code}`).length > 2);
      let isServed = false;
      void Promise.all([page, tab]).then(() => (isServed = true));
      await freeze(a);
      await eventually(() => b.beat().then(() => isServed));
      expect([(await page).status, (await tab).hand]).toEqual([200, tabs[1].hand]);
      a.store.mend();
    });

    it('wakes after being replaced takes no move from it, and gets its pages back', async () => {
      const { a, b, seatFour, freeze, ownersOf } = await openCluster(share);
      const { code, clients, tabs } = await seatFour();
      const ghost = await via(a, clients[tabs.indexOf(moverOf(tabs))]).open(code);
      await freeze(a);
      expect([await tabs[1].closed, await tabs[2].closed]).toEqual([1006, 1006]);
      const again = await Promise.all(clients.map((client) => via(b, client).open(code)));
      await act(ghost, ghost.offer);
      a.store.mend();
      expect([await ghost.closed, await tabs[0].closed]).toEqual([1012, 1012]);
      expect([ghost.hand.length, ownersOf(code)]).toEqual([8, [b]]);
      await a.beat();
      expect((await via(a, clients[0]).open(code)).hand).toEqual(again[0].hand);
      await play(again);
      expect(cardsIn(again)).toBe(31);
    });

    it('learns that it was evicted is given up, even if nobody moves', async () => {
      const { a, seatFour, freeze } = await openCluster(share);
      const { code, clients, tabs } = await seatFour();
      await freeze(a);
      a.store.mend();
      await a.beat();
      expect([await tabs[0].closed, a.registry.size]).toEqual([1012, 0]);
      expect((await via(a, clients[0]).open(code)).hand).toEqual(tabs[0].hand);
    });

    it('is evicted while a socket is on its way in sends that page on too', async () => {
      const { a, seatFour } = await openCluster(share);
      const { code, clients } = await seatFour();
      a.store.calls.length = 0;
      a.store.hold(/^lengthOf/);
      const opening = via(a, clients[0]).open(code);
      await eventually(() => a.store.calls.includes(`lengthOf ${code}`));
      a.registry.handOverAll();
      a.store.mend();
      await expect(opening).rejects.toThrow('closed with 1012');
    });

    it('alone has lost the store lets its pages go', async () => {
      const { a, b, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour();
      a.store.fail(/./);
      await a.beat();
      vi.advanceTimersByTime(LEASE_MS);
      await eventually(() => a.beat().then(() => a.registry.size === 0));
      expect(await tabs[0].closed).toBe(1012);
      a.store.mend();
      await eventually(() => a.beat().then(async () => !(await b.registry.isAwake(code))));
    });

    it('could not release it does so later, and has noted no name on the lease', async () => {
      const { a, b } = await openCluster(share, ['--idle-seconds', '1']);
      const code = await new Client(a.port).create('Ana');
      await a.registry.publish();
      expect((await b.store.leases.lookUp([code]))[0].note).toBe('{"away":[1],"spectators":0,"attended":false}');
      a.store.fail(/^release/);
      vi.advanceTimersByTime(2000);
      await eventually(() => a.logs.join().includes('lease not released'));
      a.store.mend();
      await eventually(() => a.beat().then(async () => !(await b.registry.isAwake(code))));
    });

    it('has let it fall asleep wakes on any server', async () => {
      const { a, b, ownersOf } = await openCluster(share, ['--idle-seconds', '1']);
      const code = await new Client(a.port).create('Ana');
      vi.advanceTimersByTime(2000);
      await eventually(async () => !(await b.registry.isAwake(code)));
      expect((await new Client(b.port).get(`/m/${code}`)).status).toBe(200);
      expect(ownersOf(code)).toEqual([b]);
    });
  });

  describe('while the store is away', () => {
    it('moves are refused with the reason, and when it is back no server evicts another', async () => {
      const { a, b, servers, seatFour, beatAll, lapse, ownersOf } = await openCluster(share);
      const { code, tabs } = await seatFour();
      for (const server of servers) server.store.fail(/./);
      await beatAll();
      vi.advanceTimersByTime(LEASE_MS);
      await eventually(() => a.beat().then(() => b.store.calls.filter((call) => call === 'check').length > 2));
      const mover = moverOf(tabs);
      mover.send(mover.offer);
      await mover.until(() => mover.notice !== undefined);
      expect([mover.notice, cardsIn(tabs)]).toEqual([expect.stringMatching(/could not save.*database/), 32]);
      expect((await new Client(b.port).get(`/m/${code}`)).status).toBe(503);
      expect((await new Client(b.port).post('/matches', { nickname: 'Eva' })).status).toBe(503);

      for (const server of servers) await lapse(server);
      for (const server of servers.toReversed()) {
        server.store.mend();
        await server.beat();
      }
      await play(tabs);
      expect([cardsIn(tabs), ownersOf(code)]).toEqual([31, [a]]);
      expect(a.logs.filter((line) => /database is|leases lost/.test(line))).toHaveLength(2);
    });

    it('a player loses none of their time on the clock', async () => {
      const { a, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour({ clock: '15' });
      const server = a.registry.awake(code);
      const pass = async (seconds: number) => {
        for (let second = 0; second < seconds; second++) {
          vi.advanceTimersByTime(1000);
          await Promise.all([server.refresh(), settle(tabs)]);
        }
      };
      a.store.fail(/^(append|lengthOf|read)/);
      await pass(25);
      a.store.mend();
      await pass(25);
      expect(cardsIn(tabs)).toBe(32);
      await pass(7);
      await eventually(() => cardsIn(tabs) === 31);
    });

    it('a server that does not come back with it is evicted a lease later', async () => {
      const { a, b, lapse } = await openCluster(share);
      b.store.fail(/^renew/);
      await b.beat();
      b.store.mend();
      a.store.fail(/./);
      await lapse(a);
      await b.beat();
      expect(b.services.membership.others).toHaveLength(2);
      vi.advanceTimersByTime(LEASE_MS);
      await b.beat();
      expect(b.services.membership.others).toHaveLength(1);
    });
  });

  describe('an answer that is lost after the commit', () => {
    it('shows the move once, with no notice', async () => {
      const { a, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour();
      const before = await a.store.journals.lengthOf(code);
      a.store.loseAnswer(/^append/);
      await play(tabs);
      expect([cardsIn(tabs), tabs.flatMap(({ notice }) => notice ?? [])]).toEqual([31, []]);
      expect(await a.store.journals.lengthOf(code)).toBe(before + 1);
    });

    it('does not double a request that could be granted twice', async () => {
      const { a } = await openCluster(share);
      const host = new Client(a.port);
      const code = await host.create('Ana');
      const server = a.registry.awake(code);
      a.store.loseAnswer(/^append/);
      expect(await server.receive(server.match.seats[0].player, { type: 'bot', level: 'easy' })).toMatchObject({
        ok: true,
      });
      expect(server.room.seats.filter(Boolean)).toHaveLength(2);
    });

    it('shows a move that is committed after it was given up', async () => {
      const { a, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour();
      a.store.fail(/^append/);
      const mover = moverOf(tabs);
      mover.send(mover.offer);
      await mover.until(() => mover.notice !== undefined);
      a.store.mend();
      await a.registry.awake(code).refresh();
      vi.advanceTimersByTime(1000);
      await a.registry.awake(code).refresh();
      const [, , sequence, line] = a.store.calls.findLast((call) => call.startsWith('append')).split(' ');
      await a.store.journals.append(code, Number(sequence), line);
      vi.advanceTimersByTime(1000);
      await mover.until(() => mover.hand.length === 7);
    });

    it('shows the move by itself once the store can be read again', async () => {
      const { a, seatFour } = await openCluster(share);
      const { tabs } = await seatFour();
      a.store.loseAnswer(/^append/);
      a.store.fail(/^(lengthOf|read)/);
      const mover = moverOf(tabs);
      mover.send(mover.offer);
      await mover.until(() => mover.notice !== undefined);
      vi.advanceTimersByTime(1000);
      await settle(tabs);
      expect(cardsIn(tabs)).toBe(32);
      a.store.mend();
      vi.advanceTimersByTime(1000);
      await mover.until(() => mover.hand.length === 7);
      await settle(tabs);
      await play(tabs);
      expect(cardsIn(tabs)).toBe(30);
    });
  });
}
