import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { eventually, owned, scratchFolder } from './lifetime.ts';

/** Debian keeps each version's programs here, off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const START_MS = 60_000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One statement, on a connection of its own. */
export async function sql<Row extends object>(url: string, text: string, ...values: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A PostgreSQL server on loopback, in a folder that is removed when this process ends. */
export class ScratchPostgres {
  readonly url: string;
  readonly #args: readonly string[];
  readonly #options: { readonly cwd: string; readonly uid?: number; readonly gid?: number };
  #child: ChildProcess | undefined;

  static async create(settings: readonly string[] = []): Promise<ScratchPostgres> {
    const postgres = new ScratchPostgres(await freePort(), settings);
    await postgres.start();
    return postgres;
  }

  private constructor(port: number, settings: readonly string[]) {
    const cwd = scratchFolder();
    // PostgreSQL refuses to run as root.
    const nobody = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
    if (nobody) chownSync(cwd, nobody.uid, nobody.gid);
    this.#options = { cwd, ...nobody };
    const initdb = ['-D', cwd, '-A', 'trust', '-U', 'lora', '-E', 'UTF8', '--no-locale', '--no-sync'];
    try {
      execFileSync(programPath('initdb'), initdb, this.#options);
    } catch (error) {
      throw new Error('initdb failed. Install PostgreSQL, or name the folder of its programs in POSTGRES_BIN.', {
        cause: error,
      });
    }
    const all = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
    this.#args = ['-D', cwd, ...all.flatMap((setting) => ['-c', setting])];
    this.url = `postgres://lora@127.0.0.1:${port}/postgres`;
  }

  get pid(): number {
    return this.#child?.pid as number;
  }

  async start(): Promise<void> {
    this.#child = owned(spawn(programPath('postgres'), this.#args, { ...this.#options, stdio: 'ignore' }));
    const answers = (): Promise<boolean> => sql(this.url, 'SELECT').then(Boolean, () => false);
    if (!(await eventually(START_MS, answers))) throw new Error('PostgreSQL did not start');
  }

  /** Its immediate shutdown, after which it recovers as from a crash. */
  async crash(): Promise<void> {
    const child = this.#child as ChildProcess;
    child.kill('SIGQUIT');
    await once(child, 'exit');
  }
}

function idOfNobody(kind: '-u' | '-g'): number {
  return Number(execFileSync('id', [kind, 'nobody'], { encoding: 'utf8' }));
}

function programPath(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const debians = versions.map((version) => join(DEBIAN, version, 'bin')).find((bin) => existsSync(join(bin, name)));
  return join(process.env.POSTGRES_BIN ?? debians ?? '', name);
}
