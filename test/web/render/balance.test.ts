import { HtmlValidate } from 'html-validate';
import { describe, expect, it } from 'vitest';
import { fakeTheClock } from '../../match/table.ts';
import { act, Client } from '../../support/client.ts';
import { VARIANTS } from '../../support/variants.ts';
import { openSite } from '../friends.ts';
import { LiveTable } from '../live-table.ts';

fakeTheClock();

const validator = new HtmlValidate({ root: true, rules: { 'close-order': 'error', 'no-implicit-close': 'error' } });

async function faultsIn(html: string): Promise<string[]> {
  const { results } = await validator.validateString(html);
  return results.flatMap(({ messages }) =>
    messages.map(({ message, offset }) => `${message} at: ${html.slice(offset, offset + 80)}`),
  );
}

describe('tags', () => {
  it.each(['<div><b></div>', '<div></div></div>', '<div>', '<b><i></b></i>', '<ul><li></ul>'])(
    'are found unbalanced in %s',
    async (html) => expect(await faultsIn(html)).not.toEqual([]),
  );

  it.each(VARIANTS)('are balanced in the pages and frames of $name', async (variant) => {
    const site = await openSite(['--no-rate-limit', '--no-journal']);
    const table = await LiveTable.open(site, variant);
    const { client, tab } = table.host;
    const at = `/m/${table.code}`;
    const pages: string[] = [];
    const visit = async (...paths: string[]) => {
      for (const reader of [client, new Client(site.port)]) {
        for (const path of paths) pages.push((await reader.get(path)).body);
      }
    };

    await visit(at, `/games/${variant.game.id}`, `/rules/${variant.game.id}`, '/nowhere');
    await table.start();
    for (const frame of [{ event: 'chat', text: 'Hi' }, { event: 'react', reaction: 'wow' }, {}]) await act(tab, frame);
    pages.push((await client.post(`${at}/seat`)).body);
    await visit(at, '/', '/live/tables', '/live/matches');
    await table.finish();
    const record = `/r/${table.server.room.playthroughId}`;
    await visit(at, '/', record, `${record}/1?step=5`, `${record}/review`);

    expect(table.phase).toBe('finished');
    const frames = table.tabs.slice(0, 2).flatMap(({ frames }) => frames);
    // Most frames differ only in their values, and the validator is slow.
    const shapes = new Map([...pages, ...frames].map((html) => [html.match(/<\/?[\w-]+/g)?.join(''), html]));
    for (const html of shapes.values()) expect(await faultsIn(html)).toEqual([]);
  });
});
