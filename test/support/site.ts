import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp, type Parts } from '../../src/app.ts';
import { parseConfig } from '../../src/config.ts';
import { seeded } from '../../src/core/random.ts';

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'lora-'));
}

/** The real app on a free loopback port, with seeded chance and a data folder of its own. Later flags win. */
export async function startSite(flags: string[] = [], parts: Parts = {}) {
  const scratch = scratchFolder();
  const config = parseConfig(['--host', '127.0.0.1', '--port', '0', '--data-dir', scratch, ...flags], {});
  const logs: string[] = [];
  const logStream = { write: (line: string) => void logs.push(line) };
  const { app, services } = await buildApp(config, { random: seeded(1), logStream, ...parts });
  await app.listen({ host: '127.0.0.1', port: config.port });
  const { port } = app.server.address() as AddressInfo;
  return {
    app,
    services,
    registry: services.registry,
    logs,
    port,
    url: `http://127.0.0.1:${port}`,
    dataDir: config.dataDir,
    async close() {
      await app.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof startSite>>;
