import { onTestFinished } from 'vitest';
import { buildApp, type Parts } from '../../src/app.ts';
import { parseConfig } from '../../src/config.ts';
import { seeded } from '../../src/core/random.ts';
import { temporaryFolder } from '../match/table.ts';
import type { Engine } from './driver.ts';
import { firefox } from './firefox.ts';
import { startRefusingProxy } from './loopback.ts';
import { addErrorRecorder } from './page-errors.ts';
import { webkit } from './webkit.ts';

export const ENGINES: readonly Engine[] = [webkit, firefox];

const FLAGS = ['--host', '127.0.0.1', '--no-journal', '--pace', '0.2', '--no-rate-limit', '--log-level', 'error'];

/** A server and a browser that can reach nothing else. Both end with the current test. */
export async function launch(engine: Engine, parts: Parts = {}) {
  const { app, services } = await buildApp(parseConfig(FLAGS, {}), { random: seeded(1), ...parts });
  onTestFinished(() => app.close());
  addErrorRecorder(app);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const proxy = await startRefusingProxy();
  const driver = await engine.launch({ home: temporaryFolder(), proxyPort: proxy.port });
  return { url, registry: services.registry, proxy, driver };
}
