import { Command } from 'commander';
import envPaths from 'env-paths';
import { z } from 'zod';

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly publicUrl: string | undefined;
  readonly trustProxy: boolean;
  readonly dataDir: string;
  readonly journal: boolean;
  readonly databaseUrl: string | undefined;
  readonly nodeUrl: string | undefined;
  readonly keepDays: number;
  readonly idleSeconds: number;
  readonly pace: number;
  readonly publicTables: boolean;
  readonly rateLimit: boolean;
  readonly maxMatches: number;
  readonly maxArenas: number;
  readonly logLevel: string;
}

export class UsageError extends Error {}

interface Flag<Value> {
  readonly usage: string;
  readonly env: string;
  readonly help: string;
  readonly fallback: Value;
  readonly expects: string;
  readonly schema: z.ZodType<Value, string>;
  /** A wrong value is not repeated, since it may hold a password. */
  readonly isSecret?: boolean;
}

type Kind<Value> = Pick<Flag<Value>, 'expects' | 'schema' | 'isSecret'>;

/** What env-paths calls `log` is the state folder on Linux, but elsewhere one that cleaners empty. */
const STATE_FOLDER = envPaths('lora', { suffix: '' })[process.platform === 'linux' ? 'log' : 'data'];
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const TEXT: Kind<string> = { expects: 'a value', schema: z.string().min(1) };
const SWITCH: Kind<boolean> = { expects: 'true or false', schema: z.stringbool() };
const OFF_SWITCH: Kind<boolean> = { ...SWITCH, schema: z.stringbool().transform((off) => !off) };
const DATABASE: Kind<string> = {
  expects: 'an address such as postgres://user:password@host/lora',
  schema: z.string().regex(/^postgres(ql)?:\/\//i),
  isSecret: true,
};

function origin(protocol: RegExp, expects: string): Kind<string> {
  const schema = z
    .url({ protocol })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`)
    .transform((url) => url.origin);
  return { expects, schema };
}

function number(noun: 'number' | 'whole number', min: number, max: number): Kind<number> {
  const base = noun === 'number' ? z.number() : z.int();
  return {
    expects: `a ${noun} from ${min} to ${max}`,
    schema: z.string().min(1).transform(Number).pipe(base.min(min).max(max)),
  };
}

function flag<Value>(usage: string, env: string, kind: Kind<Value>, fallback: Value, help: string): Flag<Value> {
  return { usage, env, help, fallback, ...kind };
}

const FLAGS: { readonly [Name in keyof Config]: Flag<Config[Name]> } = {
  port: flag(
    '--port <number>',
    'PORT',
    number('whole number', 0, 65_535),
    3000,
    'port to listen on; 0 picks a free one',
  ),
  host: flag('--host <address>', 'HOST', TEXT, '0.0.0.0', 'address to listen on'),
  publicUrl: flag<string | undefined>(
    '--public-url <url>',
    'LORA_PUBLIC_URL',
    origin(/^https?$/, 'an http or https address with no path, such as https://lora.example'),
    undefined,
    'what invite links start with',
  ),
  trustProxy: flag('--trust-proxy', 'LORA_TRUST_PROXY', SWITCH, false, 'believe X-Forwarded-* headers'),
  dataDir: flag('--data-dir <folder>', 'LORA_DATA_DIR', TEXT, STATE_FOLDER, 'where matches are kept'),
  journal: flag(
    '--no-journal',
    'LORA_NO_JOURNAL',
    OFF_SWITCH,
    true,
    'keep nothing on disk; a restart ends every match',
  ),
  databaseUrl: flag<string | undefined>(
    '--database-url <url>',
    'LORA_DATABASE_URL',
    DATABASE,
    undefined,
    'keep everything in PostgreSQL, which several servers may share',
  ),
  nodeUrl: flag<string | undefined>(
    '--node-url <url>',
    'LORA_NODE_URL',
    origin(/^http$/, 'an http address with no path, such as http://10.0.0.5:3000'),
    undefined,
    'where the other servers reach this one, if not at its own address and port',
  ),
  keepDays: flag(
    '--keep-days <days>',
    'LORA_KEEP_DAYS',
    number('number', 1, 36_500),
    365,
    'how long a played match is kept after its last move',
  ),
  idleSeconds: flag(
    '--idle-seconds <seconds>',
    'LORA_IDLE_SECONDS',
    number('number', 1, 86_400),
    600,
    'how long a match with nobody connected stays in memory',
  ),
  pace: flag(
    '--pace <factor>',
    'LORA_PACE',
    number('number', 0, 1000),
    1,
    'multiplies the pauses for looking; 0 removes them',
  ),
  publicTables: flag(
    '--no-public-tables',
    'LORA_NO_PUBLIC_TABLES',
    OFF_SWITCH,
    true,
    'list no tables on the home page; every table needs its link or code',
  ),
  rateLimit: flag(
    '--no-rate-limit',
    'LORA_NO_RATE_LIMIT',
    OFF_SWITCH,
    true,
    'lift the limits on rates and on counts for an address, for load tests',
  ),
  maxMatches: flag(
    '--max-matches <count>',
    'LORA_MAX_MATCHES',
    number('whole number', 1, 10_000_000),
    20_000,
    'most matches in memory at once',
  ),
  maxArenas: flag(
    '--max-arenas <count>',
    'LORA_MAX_ARENAS',
    number('whole number', 1, 100_000),
    120,
    'most real-time duels running at once',
  ),
  logLevel: flag<string>(
    '--log-level <level>',
    'LORA_LOG_LEVEL',
    { expects: LOG_LEVELS.join(', '), schema: z.enum(LOG_LEVELS) },
    'info',
    LOG_LEVELS.join(', '),
  ),
};

export type Environment = Readonly<Record<string, string | undefined>>;

export function parseConfig(args: readonly string[], env: Environment): Config {
  return configOf(commandWithFlags().parse(args, { from: 'user' }), env);
}

/** `--help` prints and throws commander's error with exit code 0. */
export function commandWithFlags(): Command {
  const command = new Command('lora')
    .description('Hosts Lora, the Serbian card game, for friends to play in their browsers.')
    .exitOverride();
  for (const { usage, env: variable, help, fallback } of Object.values<Flag<unknown>>(FLAGS)) {
    const shown = fallback === undefined || typeof fallback === 'boolean' ? '' : `default: ${fallback}, `;
    command.option(usage, `${help} (${shown}env: ${variable})`);
  }
  return command;
}

/** Of a command that has parsed its arguments. A flag wins over its environment variable. */
export function configOf(command: Command, env: Environment): Config {
  const read = (
    name: string,
    { usage, env: variable, fallback, expects, schema, isSecret }: Flag<unknown>,
  ): unknown => {
    const value: unknown = command.getOptionValue(name);
    const typed = typeof value === 'string' ? value : 'true';
    const text = command.getOptionValueSource(name) === 'cli' ? typed : env[variable] || undefined;
    if (text === undefined) return fallback;
    const parsed = schema.safeParse(text.trim());
    if (parsed.success) return parsed.data;
    throw new UsageError(`${usage.split(' ')[0]} (${variable}) expects ${expects}${isSecret ? '' : `, not "${text}"`}`);
  };
  const entries = Object.entries<Flag<unknown>>(FLAGS).map(([name, each]) => [name, read(name, each)]);
  const config = Object.fromEntries(entries) as Config;
  if (config.databaseUrl && !config.journal) throw new UsageError('--database-url cannot be used with --no-journal');
  return config;
}
