import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newCode } from '../../src/match/codes.ts';
import { hashOf, newSecret } from '../../src/match/secrets.ts';
import { Player } from '../driver/player.ts';
import { codeOf } from '../driver/seating.ts';

const TOKEN = /lora_player=([^;]+)/;

/**
 * Copies the one match in a data folder, with its replay id and its players' summaries, under new codes and tokens.
 * The folder is then as that many real matches would have left it. Returns the four players of each copy.
 */
export function copyMatch(dataDir: string, players: readonly Player[], count: number): Player[][] {
  const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(dataDir, path)).isFile())
    .map((path) => ({ path, text: readFileSync(join(dataDir, path), 'utf8') }));
  const [playthroughId = ''] = readdirSync(join(dataDir, 'rounds'));
  const code = codeOf(players[0] as Player);
  const codes = new Set([code]);
  while (codes.size <= count) codes.add(newCode());
  codes.delete(code);

  return Array.from(codes, (copyCode) => {
    const names = new Map([
      [code, copyCode],
      [playthroughId, newSecret()],
    ]);
    const copies = players.map(({ tableUrl, cookie }) => {
      const token = TOKEN.exec(cookie)?.[1] ?? '';
      const copyToken = newSecret();
      names.set(hashOf(token), hashOf(copyToken));
      return new Player(tableUrl.replace(code, copyCode), cookie.replace(token, copyToken));
    });
    const rename = (text: string): string => [...names].reduce((each, [from, to]) => each.replaceAll(from, to), text);
    for (const { path, text } of files) writeFileSync(join(dataDir, rename(path)), rename(text));
    return copies;
  });
}
