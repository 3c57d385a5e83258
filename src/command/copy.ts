import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../config.ts';
import { accept, refuse } from '../core/result.ts';
import { JOURNALS_FOLDER } from '../storage/files/journals.ts';
import { databaseName } from './place.ts';
import type { Tool } from './tool.ts';

export const copy: Tool = {
  usage: 'copy',
  help: 'copy --data-dir into --database-url; it can be run again',
  async run({ config: { dataDir, databaseUrl }, note }) {
    if (!databaseUrl) throw new UsageError('lora copy needs --database-url, the database to copy into');
    const folder = resolve(dataDir);
    if (!existsSync(join(folder, JOURNALS_FOLDER)))
      return refuse(
        `${folder} is no data folder: it has no "${JOURNALS_FOLDER}" in it. Give the server's own --data-dir.`,
      );
    const { copyFolder } = await import('../storage/postgres/copy.ts');
    const { copied, unchanged, conflicts } = await copyFolder(folder, databaseUrl);
    const summary = `Files copied from ${folder} into ${databaseName(databaseUrl)}: ${copied}. Copied before: ${unchanged}.`;
    if (conflicts.length === 0) return accept([summary]);
    for (const line of [summary, ...conflicts]) note(line);
    return refuse(`the database has its own version of the ${conflicts.length} listed above, and keeps it.`);
  },
};
