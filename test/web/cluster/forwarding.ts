import { describe, expect, it } from 'vitest';
import { PASS_HEADER } from '../../../src/web/cluster/pass.ts';
import { MOST_TRIES } from '../../../src/web/cluster/routing.ts';
import { NAMES } from '../../match/table.ts';
import { type Answer, Client } from '../../support/client.ts';
import { eventually, openCluster, play, type Share, via } from './cluster.ts';

export function testForwarding(share: Share): void {
  describe('a match on several servers', () => {
    it('has one owner, and is played through any of them', async () => {
      const { a, seatFour, ownersOf } = await openCluster(share);
      const { code, tabs } = await seatFour();
      for (let moves = 0; moves < 6; moves++) await play(tabs);
      expect(tabs.map(({ hand }) => hand.length).sort()).toEqual([6, 6, 7, 7]);
      expect(new Set(tabs.map(({ page }) => `${page.values('[data-centre] [data-card]', 'data-card')}`)).size).toBe(1);
      expect(tabs[1].presence).toEqual(tabs[0].presence);
      expect(ownersOf(code)).toEqual([a]);
    });

    it('gives the same pages, refusals and cookies through each', async () => {
      const { a, b } = await openCluster(share);
      const code = await new Client(a.port).create('Đorđe');
      const seen = async (client: Client) => {
        const answers = [
          await client.get(`/m/${code.toLowerCase()}`, { 'accept-language': 'sr' }),
          await client.request('HEAD', `/m/${code}`),
          await client.join(` ${code.toLowerCase()} `, 'Đorđe'),
          await client.request('POST', `/m/${code}/seat`),
          await client.get('/m/222222'),
          await client.post(`/m/${code}/leave`, {}, { origin: 'http://elsewhere.test' }),
        ];
        const csp = answers.map(({ headers }) => headers['content-security-policy']);
        return [answers.map(({ status, page }) => [status, page.textOf('main')]), csp, [...client.cookies.keys()]];
      };
      const direct = await seen(new Client(a.port));
      expect(direct[0].map(([status]) => status)).toEqual([200, 200, 409, 403, 404, 403]);
      expect(await seen(new Client(b.port))).toEqual(direct);
    });

    it('makes links from the address that the visitor used', async () => {
      const { a, b } = await openCluster(share, ['--trust-proxy']);
      const host = new Client(a.port);
      const code = await host.create('Ana');
      const proxied = via(b, host, { 'x-forwarded-host': 'lora.test', 'x-forwarded-proto': 'https' });
      expect((await proxied.get(`/m/${code}`)).body).toContain(`https://lora.test/m/${code}`);
      expect((await proxied.open(code)).frames[0]).toContain(`https://lora.test/m/${code}`);
    });

    it('sees a forwarded page go, and passes a close code on', async () => {
      const { a, seatFour } = await openCluster(share);
      const { code, tabs } = await seatFour();
      tabs[1].socket.terminate();
      tabs[2].send('x'.repeat(10_000));
      expect(await tabs[2].closed).toBe(1009);
      await eventually(() => a.registry.awake(code).attendance.away.length === 2);
      expect(a.registry.awake(code).attendance.away).toEqual([2, 3]);
    });

    it('takes no pass that a visitor has made up, and does not pass it on', async () => {
      const { a, b, c } = await openCluster(share);
      const code = await new Client(a.port).create('Ana');
      const claims = Buffer.from(JSON.stringify({ ip: '10.0.0.1', host: 'evil.test', protocol: 'https' })).toString(
        'base64url',
      );
      for (const pass of ['', 'x', ` ${claims}`, `undefined ${claims}`, `${b.services.membership.secret} ${claims}`]) {
        const [{ status, body }, elsewhere] = await Promise.all(
          [a, c].map(({ port }) => new Client(port).get(`/m/${code}`, { [PASS_HEADER]: pass })),
        );
        expect([status, body.includes('evil.test'), elsewhere.status]).toEqual([200, false, 503]);
      }
    });

    it('does not let a right code through for someone who has guessed too often elsewhere', async () => {
      const { a, b } = await openCluster(share, ['--trust-proxy']);
      const host = new Client(a.port);
      const code = await host.create('Ana');
      const address = { 'x-forwarded-for': '10.0.0.7' };
      const guesser = new Client(b.port, address);
      await eventually(async () => (await guesser.get('/m/222222')).status === 429);
      const statuses = [guesser, via(b, host, address), new Client(b.port)].map(
        async (each) => (await each.get(`/m/${code}`)).status,
      );
      expect(await Promise.all(statuses)).toEqual([429, 200, 200]);
    });

    it('names --node-url when its owner is alive but cannot be reached', async () => {
      const { a, add } = await openCluster(share);
      const hidden = await add(['--node-url', a.url]);
      await a.beat();
      const code = await new Client(hidden.port).create(NAMES[0]);
      let answer: Answer | undefined;
      void new Client(a.port).get(`/m/${code}`).then((got) => (answer = got));
      await eventually(() => a.beat().then(() => answer));
      expect(answer.status).toBe(503);
      expect(a.store.calls.filter((call) => call === `claim ${code}`)).toHaveLength(MOST_TRIES);
      expect(a.logs.join()).toContain('--node-url');
    });

    it('gets the assets of another release from a server that has them', async () => {
      const { a, b } = await openCluster(share);
      const [, version] = /\/assets\/(\w+)\//.exec((await new Client(a.port).get('/')).body);
      await b.store.leases.leave();
      await b.store.leases.join({ url: b.url, secret: b.services.membership.secret, version: 'newer' }, false);
      await a.beat();
      const served: string[] = [];
      b.app.server.on('request', ({ url }) => served.push(url));
      for (const each of [version, 'newer', 'gone'])
        expect((await new Client(a.port).get(`/assets/${each}/favicon.svg`)).status).toBe(200);
      expect(served).toEqual(['/assets/newer/favicon.svg']);
    });
  });
}
