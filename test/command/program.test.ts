import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { databaseName } from '../../src/command/place.ts';
import { temporaryFolder } from '../match/table.ts';
import { lora } from './host.ts';

const SET = 'a'.repeat(24);

it('serves when no subcommand is named, even with a value that is the name of one', async () => {
  expect((await lora(['--data-dir', 'tables'], { PORT: '81' })).served).toMatchObject({ dataDir: 'tables', port: 81 });
});

it('takes flags before or after a subcommand, or their variables', async () => {
  const folder = temporaryFolder();
  const runs = [
    await lora(['--data-dir', folder, 'tables']),
    await lora(['tables', `--data-dir=${folder}`], { LORA_DATA_DIR: join(folder, 'other') }),
    await lora(['tables'], { LORA_DATA_DIR: folder }),
  ];
  for (const run of runs)
    expect(run).toMatchObject({ served: undefined, out: expect.stringContaining(`${folder}.\n`) });
});

it('names the commands after a mistyped one, and repeats no address', async () => {
  await expect(lora(['tabels'])).rejects.toThrow("unknown command 'tabels'. The commands are tables, close,");
  await expect(lora(['postgres://ana:secret@127.0.0.1/lora'])).rejects.toThrow(/^unknown command\. /);
});

it.each([
  [['tables'], 0],
  [['sets'], 0],
  [['close', 'K7M2QX'], 1],
  [['withdraw', SET], 1],
])('%j makes nothing where no server has been, and says where it looked', async (args, exit) => {
  const empty = temporaryFolder();
  for (const folder of [empty, join(empty, 'missing')]) {
    const { code, out, err } = await lora([...args, '--data-dir', folder]);
    expect([code, out + err]).toEqual([exit, expect.stringContaining(folder)]);
    expect(out + err).toMatch(/No server has used that folder.*--no-journal keeps nothing there/);
  }
  expect(readdirSync(empty)).toEqual([]);
});

it('refuses --no-journal, and a data folder that is a file', async (test) => {
  await expect(lora(['tables', '--no-journal'])).rejects.toThrow(/--no-journal keeps nothing/);
  test.skip(process.platform === 'win32', 'Windows calls such a path missing');
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  await expect(lora(['tables', '--data-dir', file])).rejects.toThrow(/--data-dir cannot be used/);
});

it("writes nothing into another user's folder, where the server could not read it", async (test) => {
  test.skip(process.platform === 'win32', 'Windows has no user ids');
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'matches'));
  const owner = process.getuid();
  const spy = vi.spyOn(process, 'getuid').mockReturnValue(owner + 1);
  onTestFinished(() => spy.mockRestore());
  await expect(lora(['close', 'K7M2QX', '--data-dir', folder])).rejects.toThrow(`sudo -u '#${owner}'`);
  expect(existsSync(join(folder, 'errands'))).toBe(false);
  expect((await lora(['tables', '--data-dir', folder])).code).toBe(0);
});

it.each([
  ['postgres://ana:secret@db:5432/lora', 'the database db:5432/lora'],
  ['postgresql://db/lora?password=secret', 'the database db/lora'],
  ['postgres://ana:12/se@cret@db/lora', 'the database db/lora'],
  ['postgres://ana:se?cret@db/lora', 'the database'],
  ['postgres://db/lora?password=se@cret', 'the database'],
])('calls %s "%s"', (url, name) => {
  expect(databaseName(url)).toBe(name);
});

it.each(['tables', 'close K7M2QX', 'sets'])('lora %s refuses a typed folder beside a database', async (command) => {
  const env = { LORA_DATABASE_URL: 'postgres://127.0.0.1:1/unused' };
  await expect(lora([...command.split(' '), '--data-dir', 'folder'], env)).rejects.toThrow(
    /--data-dir.*LORA_DATABASE_URL/,
  );
});
