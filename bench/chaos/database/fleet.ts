import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../driver/lifetime.ts';
import { ScratchPostgres, sql } from '../../driver/postgres.ts';
import { MAIN, type Server, startServer } from '../../driver/server.ts';
import { type Nginx, startNginx } from './nginx.ts';

const SERVERS = 3;

/** Three servers on one PostgreSQL with its default settings, behind nginx. */
export class Fleet {
  readonly postgres: ScratchPostgres;
  readonly servers: Server[] = [];
  /** How often the servers have logged each error. Most are expected here, and would flood the console. */
  readonly errors = new Map<string, number>();
  #nginx: Nginx | undefined;
  #main = MAIN;

  static async start(): Promise<Fleet> {
    const fleet = new Fleet(await ScratchPostgres.create());
    await Promise.all(Array.from({ length: SERVERS }, (_, index) => fleet.restart(index)));
    fleet.#nginx = await startNginx(fleet.servers.map(({ port }) => port));
    return fleet;
  }

  private constructor(postgres: ScratchPostgres) {
    this.postgres = postgres;
  }

  get nginx(): Nginx {
    return this.#nginx as Nginx;
  }

  /** On the port that it had. */
  async restart(index: number): Promise<void> {
    this.servers[index] = await startServer({
      command: [process.execPath, this.#main],
      port: this.servers[index]?.port,
      flags: ['--no-rate-limit', '--database-url', this.postgres.url],
      onLog: (line) => {
        const message = /"msg":"([^"]*)"}$/.exec(line)?.[1] ?? line;
        this.errors.set(message, (this.errors.get(message) ?? 0) + 1);
      },
    });
  }

  /** Servers start from now on as another release: a copy of this one whose code has another hash. */
  installNextRelease(): void {
    const [root, copy] = [join(MAIN, '..', '..'), scratchFolder()];
    for (const name of ['dist', 'views', 'public', 'package.json'])
      cpSync(join(root, name), join(copy, name), { recursive: true });
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
    this.#main = join(copy, 'dist', 'main.js');
    appendFileSync(this.#main, '// The next release.\n');
  }

  async versions(): Promise<string[]> {
    const rows = await sql<{ version: string }>(this.postgres.url, 'SELECT DISTINCT version FROM lora_servers');
    return rows.map(({ version }) => version);
  }

  /** The index of each awake match's server, by its code. */
  async owners(): Promise<Map<string, number>> {
    const query = 'SELECT code, url FROM lora_leases JOIN lora_servers ON id = server';
    const rows = await sql<{ code: string; url: string }>(this.postgres.url, query);
    return new Map(rows.map(({ code, url }) => [code, this.servers.findIndex((server) => server.url === url)]));
  }

  async stop(): Promise<void> {
    this.nginx.child.kill();
    await Promise.all(this.servers.map((server) => server.stop()));
    await this.postgres.crash();
  }
}
