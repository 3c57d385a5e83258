import { describe, expect, it } from 'vitest';
import { type Config, parseConfig, UsageError } from '../../src/config.ts';

type Setting = [flag: string, variable: string, good: string, read: Partial<Config>, bad: string[]];

const SETTINGS: Setting[] = [
  ['--port', 'PORT', '8080', { port: 8080 }, ['http', '-1', '65536', '80.5', ' ']],
  ['--host', 'HOST', '::1', { host: '::1' }, [' ']],
  [
    '--public-url',
    'LORA_PUBLIC_URL',
    'https://Lora.example/',
    { publicUrl: 'https://lora.example' },
    ['lora.example', 'ftp://lora.example', 'https://lora.example/cards', 'https://me@lora.example', 'http://'],
  ],
  ['--data-dir', 'LORA_DATA_DIR', 'saved', { dataDir: 'saved' }, [' ']],
  ['--keep-days', 'LORA_KEEP_DAYS', '30', { keepDays: 30 }, ['0', 'ever']],
  ['--idle-seconds', 'LORA_IDLE_SECONDS', '5', { idleSeconds: 5 }, ['0', 'Infinity']],
  ['--pace', 'LORA_PACE', '0', { pace: 0 }, ['-1', 'NaN', '0,5']],
  ['--max-matches', 'LORA_MAX_MATCHES', '2', { maxMatches: 2 }, ['0', '1.5']],
  ['--log-level', 'LORA_LOG_LEVEL', 'debug', { logLevel: 'debug' }, ['loud']],
];

describe('settings', () => {
  it('have the defaults that the interface promises', () => {
    expect(parseConfig([], { PORT: '' })).toEqual({
      port: 3000,
      host: '0.0.0.0',
      publicUrl: undefined,
      trustProxy: false,
      dataDir: expect.stringContaining('lora'),
      journal: true,
      keepDays: 365,
      idleSeconds: 600,
      pace: 1,
      publicTables: true,
      rateLimit: true,
      maxMatches: 20_000,
      maxArenas: 120,
      logLevel: 'info',
    });
  });

  it.each(SETTINGS)('%s wins over %s, and a bad value of either names both', (flag, variable, good, read, bad) => {
    expect(parseConfig([], { [variable]: good })).toMatchObject(read);
    expect(parseConfig([flag, good], { [variable]: bad[0] })).toMatchObject(read);
    for (const value of bad) {
      for (const parse of [() => parseConfig([flag, value], {}), () => parseConfig([], { [variable]: value })]) {
        expect(parse, value).toThrow(UsageError);
        expect(parse).toThrow(`${flag} (${variable}) expects`);
      }
    }
  });

  it.each<[string, string, keyof Config, boolean]>([
    ['--trust-proxy', 'LORA_TRUST_PROXY', 'trustProxy', true],
    ['--no-journal', 'LORA_NO_JOURNAL', 'journal', false],
    ['--no-public-tables', 'LORA_NO_PUBLIC_TABLES', 'publicTables', false],
    ['--no-rate-limit', 'LORA_NO_RATE_LIMIT', 'rateLimit', false],
  ])('%s is a switch, as is %s', (flag, variable, name, switched) => {
    expect(parseConfig([flag], { [variable]: 'false' })[name]).toBe(switched);
    expect(parseConfig([], { [variable]: '1' })[name]).toBe(switched);
    expect(parseConfig([], { [variable]: 'false' })[name]).toBe(!switched);
    expect(() => parseConfig([], { [variable]: 'perhaps' })).toThrow(`${flag} (${variable}) expects`);
  });
});
