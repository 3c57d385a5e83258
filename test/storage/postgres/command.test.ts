import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../../bench/driver/postgres.ts';
import { NAMES, temporaryFolder } from '../../match/table.ts';
import { Client } from '../../support/client.ts';
import { launch, serve } from '../../support/process.ts';
import { cardsIn, hands, play, via } from '../../web/cluster/cluster.ts';
import { newDatabase } from './database.ts';

async function start(...flags: string[]) {
  const server = await serve(flags);
  onTestFinished(() => void server.child.kill('SIGKILL'));
  return server;
}

const run = (...args: string[]) => launch(args).ended;

it('a match moves from a folder to two servers, outlives a stop and a kill, and is listed and closed', async () => {
  const dataDir = temporaryFolder();
  const database = ['--database-url', await newDatabase()];
  const alone = await start('--data-dir', dataDir);
  const clients = NAMES.map(() => new Client(alone.port));
  const code = await clients[0].create(NAMES[0]);
  for (const [index, client] of clients.entries()) await client.join(code, NAMES[index]);
  const sitAt = (...servers) =>
    Promise.all(clients.map((client, index) => via(servers[index % servers.length], client).open(code)));
  let tabs = await sitAt(alone);
  const playAt = async (...servers) => {
    const before = hands(tabs);
    tabs = await sitAt(...servers);
    expect(hands(tabs)).toEqual(before);
    await play(tabs);
  };
  await play(tabs);
  alone.child.kill('SIGTERM');
  await alone.ended;

  const copy = () => run('copy', '--data-dir', dataDir, ...database);
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringMatching(/: 6. Copied before: 0.\n$/) });
  const [first, second] = await Promise.all([start(...database), start(...database)]);
  await playAt(first);
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringMatching(/: 0. Copied before: 6.\n$/) });

  first.child.kill('SIGTERM');
  expect([(await first.ended).code, await tabs[0].closed]).toEqual([0, 1012]);
  await playAt(second);
  second.child.kill('SIGKILL');
  await second.ended;
  const [again, third] = await Promise.all([start(...database, '--port', `${second.port}`), start(...database)]);
  await playAt(again, third);
  expect(cardsIn(tabs)).toBe(28);

  expect((await run('tables', ...database)).stdout).toMatch(new RegExp(`${code} +lora +playing .* Ana, Boris`));
  expect((await run('close', code, ...database)).stdout).toContain(`${code} is closed.`);
  expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual([4000, 4000, 4000, 4000]);
  for (const server of [again, third]) expect((await via(server, clients[0]).get(`/m/${code}`)).status).toBe(410);
});

it('says what is wrong with a database or a folder, and never repeats a password', async () => {
  const away = `postgres://lora:hunter2@127.0.0.1:${await freePort()}/lora`;
  const endings = await Promise.all([
    run('--database-url', away),
    run('--database-url', 'mysql://lora:hunter2@127.0.0.1/lora'),
    run('--database-url', away, '--no-journal'),
    run('copy', '--data-dir', temporaryFolder()),
    run('copy', '--data-dir', join(temporaryFolder(), 'mistyped'), '--database-url', away),
  ]);
  expect(endings.map(({ code, stderr }) => [code, stderr])).toEqual([
    [2, expect.stringMatching(/^error: --database-url cannot be used: connect ECONNREFUSED/)],
    [2, expect.stringMatching(/^error: --database-url .*expects/)],
    [2, expect.stringContaining('--no-journal')],
    [2, expect.stringContaining('needs --database-url')],
    [1, expect.stringContaining('mistyped is no data folder')],
  ]);
  expect(JSON.stringify(endings)).not.toContain('hunter2');
});
