#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { CommanderError } from 'commander';
import { CATALOG } from './catalog.ts';
import { runCommand } from './command/program.ts';
import { tuneRuntime } from './command/runtime.ts';
import { PROCESS_TERMINAL } from './command/terminal.ts';
import { type Config, UsageError } from './config.ts';
import { UnusableStore } from './storage/store.ts';
import { addressesOf } from './web/http/addresses.ts';

const SHUTDOWN_MS = 1800;
/** After a restart every page dials at once, and one that finds the queue full waits seconds to try again. */
const BACKLOG = 16_384;
const USAGE_EXIT = 2;

async function serve(config: Config): Promise<void> {
  tuneRuntime();
  // A subcommand has no use for the web server, which takes long to load.
  const { buildApp } = await import('./app.ts');
  const { app, services } = await buildApp(config).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall === 'mkdir' ? new UsageError(`--data-dir cannot be used: ${error.message}`) : error;
  });
  // Fastify logs each interface as it listens, and the address to share must come first.
  app.log.level = 'silent';
  await app.listen({ port: config.port, host: config.host, backlog: BACKLOG }).catch((error: NodeJS.ErrnoException) => {
    const flag = error.code === 'EADDRINUSE' || error.code === 'EACCES' ? '--port' : '--host';
    throw new UsageError(`${flag} cannot be used: ${error.message}`);
  });
  // Ctrl-C under npm arrives twice, and the second must not cut the first one's goodbyes short.
  let closing = false;
  const close = (signal: NodeJS.Signals): void => {
    if (closing) return;
    closing = true;
    app.log.info({ signal }, 'closing');
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    void app.close().then(() => process.exit(0));
  };
  process.on('SIGINT', close).on('SIGTERM', close);

  // The other servers know of it before anyone is told that it is ready.
  if (services.membership?.isStarting) await services.membership.nextBeat();
  const [shared, ...others] = addressesOf(config, (app.server.address() as AddressInfo).port);
  console.log(`Lora is ready at ${shared}`);
  for (const address of others) console.log(`Also at ${address}`);
  const place = config.databaseUrl ? 'PostgreSQL' : config.journal ? config.dataDir : 'memory only';
  console.log(`Matches are kept in ${place}`);
  app.log.level = config.logLevel;
  if (config.journal) services.errands.keepCollecting();
  await services.sweep();
}

// A log whose disk is full, or whose reader has gone, is no reason to stop a game. Nor is `lora tables | head` a fault.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  process.exitCode = await runCommand(process.argv.slice(2), process.env, {
    catalog: CATALOG,
    terminal: PROCESS_TERMINAL,
    serve,
  });
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode && USAGE_EXIT);
  if (!(error instanceof UsageError || error instanceof UnusableStore)) throw error;
  console.error(`error: ${error.message}`);
  process.exit(USAGE_EXIT);
}
