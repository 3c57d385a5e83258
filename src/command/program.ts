import { createRequire } from 'node:module';
import type { Command } from 'commander';
import { type Config, commandWithFlags, configOf, type Environment, UsageError } from '../config.ts';
import { refuse } from '../core/result.ts';
import { StoreFailure } from '../storage/store.ts';
import type { Listing } from '../web/presenter.ts';
import { close } from './close.ts';
import { copy } from './copy.ts';
import { openPlace } from './place.ts';
import { tables } from './tables.ts';
import { printable, type Terminal } from './terminal.ts';
import type { Call, Place, Report, Tool } from './tool.ts';

/** The games add their own. */
const TOOLS: readonly Tool[] = [tables, close, copy];
const FAILURE_EXIT = 1;
const WHERE = "\nGive the server's own --data-dir or --database-url, or the same variables. `lora --help` lists them.";
const AMBIGUOUS =
  '--data-dir and --database-url (LORA_DATABASE_URL) name two different stores. Leave out the one that the server does not use.';

interface Parts {
  readonly catalog: readonly Listing[];
  readonly terminal: Terminal;
  serve(config: Config): Promise<void>;
}

/** Serves, or runs a subcommand. Gives the exit code, and throws for a command line that makes no sense. */
export async function runCommand(args: readonly string[], env: Environment, parts: Parts): Promise<number> {
  const { catalog, terminal } = parts;
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const tools = [...TOOLS, ...catalog.flatMap((listing) => listing.tools ?? [])];
  const program = commandWithFlags()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .version(version, '--version', 'print the version')
    .addHelpText('after', '\nWith no command, it serves.');
  let exitCode = 0;
  for (const tool of tools) {
    const command = program.command(tool.usage).description(tool.help).addHelpText('after', WHERE);
    if (tool.allowsSpaces) command.allowExcessArguments();
    for (const [name, help] of Object.entries(tool.switches ?? {})) command.option(`--${name}`, help);
    command.action(async () => {
      exitCode = await runTool(tool, command, configOf(program, env), parts);
    });
  }
  program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      const [stray] = program.args;
      if (stray === undefined) return parts.serve(configOf(program, env));
      const names = tools.map(({ usage }) => usage.split(' ')[0]).join(', ');
      // A database's address may have lost its flag.
      const quoted = /^[\p{L}\p{N}-]+$/u.test(stray) ? ` '${stray}'` : '';
      throw new UsageError(`unknown command${quoted}. The commands are ${names}. With none, lora serves.`);
    });
  await program.parseAsync(args, { from: 'user' });
  return exitCode;
}

async function runTool(tool: Tool, command: Command, config: Config, { catalog, terminal }: Parts): Promise<number> {
  const opened: Place[] = [];
  const note = (line: string): void => terminal.err(`${printable(line)}\n`);
  const call: Call = {
    config,
    games: catalog.map(({ game }) => game),
    typed: command.args.join(' '),
    switches: Object.keys(command.opts()),
    log: { info: () => undefined, error: (fields, message) => note(`${message}: ${JSON.stringify(fields)}`) },
    note,
    async open(purpose) {
      if (config.databaseUrl && command.parent?.getOptionValueSource('dataDir') === 'cli')
        throw new UsageError(AMBIGUOUS);
      opened.push(await openPlace(config, purpose));
      return opened.at(-1) as Place;
    },
  };
  try {
    const report = await tool.run(call).catch(asStoreFault);
    if (report.ok) terminal.out(report.value.map((line) => `${printable(line)}\n`).join(''));
    else note(`error: ${report.refusal}`);
    return report.ok ? 0 : FAILURE_EXIT;
  } finally {
    for (const { store } of opened) await store.close?.();
  }
}

/** The system's errors have a code. Any other but the database's is a bug, or is worded already. */
function asStoreFault(error: NodeJS.ErrnoException): Report {
  if (!(error instanceof StoreFailure) && (!error.code || error.code.startsWith('ERR_'))) throw error;
  return refuse(`the store failed: ${error.message || error.code}`);
}
