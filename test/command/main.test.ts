import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NAMES, temporaryFolder } from '../match/table.ts';
import { Client, playOffer, settle } from '../support/client.ts';
import { launch, serve } from '../support/process.ts';

async function running(flags: string[]) {
  const server = await serve(flags);
  onTestFinished(async () => {
    server.child.kill('SIGKILL');
    await server.ended;
  });
  return server;
}

async function seatFour(port: number) {
  const clients = NAMES.map(() => new Client(port));
  let code = '';
  for (const [index, client] of clients.entries()) {
    if (code) await client.join(code, NAMES[index] as string);
    else code = await client.create('Ana');
  }
  return async () => {
    const tabs = await Promise.all(clients.map((client) => client.open(code)));
    await settle(tabs);
    return tabs;
  };
}

describe('the command', () => {
  it('explains every flag and its variable with --help', async () => {
    const { code, stdout } = await launch(['--help']).ended;
    expect(code).toBe(0);
    const flags = 'port host public-url trust-proxy data-dir no-journal keep-days pace no-rate-limit max-matches';
    for (const flag of flags.split(' ')) {
      expect(stdout).toMatch(new RegExp(`--${flag} [^]*? (LORA_)?${flag.toUpperCase().replaceAll('-', '_')}\\)`));
    }
  });

  // config.test.ts has every bad value of every flag. Here is one for each way in which start-up can fail.
  it.each<[string, string[], Record<string, string>]>([
    ['--pace', ['--pace', 'slow'], {}],
    ['--port', [], { PORT: '70000' }],
    ['--max-matches', ['--max-matches'], {}],
    ['--colour', ['--colour'], {}],
  ])('names %s and exits 2, given %j and %j', async (flag, flags, env) => {
    const ending = await launch(['--no-journal', ...flags], env).ended;
    expect(ending).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(flag) });
    expect(ending.stderr).not.toContain('    at ');
  });

  it('names --data-dir when it is no folder, and --port when it is taken', async () => {
    const file = join(temporaryFolder(), 'file');
    writeFileSync(file, '');
    const { port } = await running(['--no-journal']);
    const launches = [launch(['--port', '0', '--data-dir', file]), launch(['--no-journal', '--port', `${port}`])];
    expect(await Promise.all(launches.map(({ ended }) => ended))).toMatchObject([
      { code: 2, stderr: expect.stringMatching(/^error: --data-dir .*\n$/) },
      { code: 2, stderr: expect.stringMatching(/^error: --port .*\n$/) },
    ]);
  });

  it('prints its address first, and on SIGTERM closes with 1012 and exits 0, even with silent peers', async (test) => {
    test.skip(process.platform === 'win32', 'Windows has no SIGTERM: it ends the process at once');
    const { child, port, ended } = await running(['--data-dir', temporaryFolder()]);
    const halfRequest = connect(port, '127.0.0.1').on('error', () => undefined);
    await once(halfRequest, 'connect');
    halfRequest.write('GET / HTTP/1.1\r\n');
    const [silent, ...tabs] = await (await seatFour(port))();
    silent?.socket.pause();

    child.kill('SIGTERM');
    expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual([1012, 1012, 1012]);
    // Had closing overrun its 1.8 s, the exit code would be 1.
    const { code, stdout, stderr } = await ended;
    expect(code).toBe(0);
    expect(stdout.split('\n')[0]).toBe(`Lora is ready at http://127.0.0.1:${port}`);
    const logs = stderr.trim().split('\n');
    expect(logs.map((line) => JSON.parse(line).msg)).toEqual(['match created', 'closing']);
    silent?.socket.terminate();
    halfRequest.destroy();
  });

  it('plays on when the reader of its log has gone', async () => {
    const { child, port } = await running(['--no-journal']);
    for (const stream of [child.stdout, child.stderr]) await once(stream.destroy(), 'close');
    // Each new match is logged.
    await seatFour(port);
    const tabs = await (await seatFour(port))();
    const { card } = await playOffer(tabs);
    expect(tabs[0].page.values('[data-centre] [data-card]', 'data-card')).toEqual([card]);
    expect(child.exitCode).toBeNull();
  });

  it('goes on from the same card after SIGKILL in the middle of a trick', async () => {
    const flags = ['--data-dir', temporaryFolder()];
    const first = await running(flags);
    const openTabs = await seatFour(first.port);
    const before = await openTabs();
    for (let move = 0; move < 6; move++) await playOffer(before);
    first.child.kill('SIGKILL');
    await Promise.all([first.ended, ...before.map(({ closed }) => closed)]);

    await running([...flags, '--port', `${first.port}`]);
    const after = await openTabs();
    const shown = (tabs: typeof after) =>
      tabs.map(({ page, hand, offer }) => [page.hook('me'), page.all('[data-centre] [data-card]'), hand, offer]);
    expect(shown(after)).toEqual(shown(before));
    for (let move = 0; move < 2; move++) await playOffer(after);
    expect(after.map(({ hand }) => hand.length)).toEqual([6, 6, 6, 6]);
  });
});

describe("a host's tools", () => {
  it('are listed by --help, and --version prints the version', async () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
    expect(await launch(['--version']).ended).toMatchObject({ code: 0, stdout: `${version}\n` });
    expect((await launch(['--help']).ended).stdout).toMatch(/\n {2}tables .*\n {2}close (.*\n)+ {2}withdraw /);
  });

  it('list and close a table while its server runs', async () => {
    const flags = ['--data-dir', temporaryFolder()];
    const tabs = await (await seatFour((await running(flags)).port))();
    const [, code] = /\n(\w{6}) +lora +playing .*Ana, Boris/.exec((await launch(['tables', ...flags]).ended).stdout);
    expect(await launch([...flags, 'close', code]).ended).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/is closed\./),
    });
    expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual([4000, 4000, 4000, 4000]);
    expect(await launch(['close', '222222', ...flags]).ended).toMatchObject({ code: 1, stdout: '' });
  });

  it('load neither the web server nor the database, and survive a closed pipe', async () => {
    const { child, ended } = launch(['tables', '--data-dir', temporaryFolder()], { NODE_DEBUG: 'esm' });
    child.stdout.destroy();
    const { code, stderr } = await ended;
    const loaded = ['commander', 'fastify', '@fastify', 'pg'].filter((name) =>
      stderr.includes(`node_modules/${name}/`),
    );
    expect([code, loaded]).toEqual([0, ['commander']]);
  });
});
