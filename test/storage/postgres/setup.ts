import type { TestProject } from 'vitest/node';
import { ScratchPostgres } from '../../../bench/driver/postgres.ts';

export default async function setup({ provide }: TestProject) {
  const postgres = await ScratchPostgres.create(['fsync=off', 'max_connections=200']);
  provide('postgres', postgres.url);
  return () => postgres.crash();
}
