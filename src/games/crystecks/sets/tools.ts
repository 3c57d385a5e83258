import pLimit from 'p-limit';
import { ago, columns } from '../../../command/terminal.ts';
import type { Call, Place, Report, Tool } from '../../../command/tool.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { DAY_MS } from '../../../core/time.ts';
import { fold } from '../decks/list.ts';
import { VANILLA_SETS } from '../rules/sets/vanilla.ts';
import { SET_ID, type SetFile } from './file.ts';
import { PrintedSets, SETS } from './printed-sets.ts';
import { idsIn } from './withdrawals.ts';

const AT_ONCE = 16;

const list: Tool = {
  usage: 'sets [name...]',
  help: "list the players' Crystecks sets, or those with this in a name",
  async run(call) {
    const place = await call.open('read');
    const sets = setsIn(place, call);
    const withdrawn = await sets.withdrawals.all();
    const ids = new Set([...(await idsIn(place.store.documents, SETS)), ...withdrawn]);
    const found = await pLimit(AT_ONCE).map([...ids], async (id) => {
      const stored = await sets.stored(id);
      const isWanted = call.typed === '' || (stored && namesIn(stored.file).some((name) => holds(name, call.typed)));
      return isWanted && (stored || withdrawn.includes(id))
        ? [{ id, at: stored?.wantedAt, name: stored?.file.name }]
        : [];
    });
    const rows = found.flat().sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
    if (rows.length === 0) {
      const which = call.typed && ` with "${call.typed}" in a name`;
      return accept([`There are no players' sets${which} in ${place.name}.`, ...(ids.size === 0 ? [place.hint] : [])]);
    }
    const cells = rows.map(({ id, at, name = '(no longer stored)' }) => [
      ...[id, withdrawn.includes(id) ? 'withdrawn' : 'available'],
      ...[at === undefined ? '-' : ago(at), name],
    ]);
    return accept(columns([['ID', 'STATE', 'LAST TAKEN', 'NAME'], ...cells]));
  },
};

const withdraw: Tool = {
  usage: 'withdraw <set>',
  help: 'take a Crystecks set off this server, by its id or link',
  switches: { undo: 'bring a withdrawn set back, with the cards that players had' },
  async run(call): Promise<Report> {
    const parsed = parseSetId(call.typed);
    if (!parsed.ok) return parsed;
    const id = parsed.value;
    const place = await call.open('write');
    const sets = setsIn(place, call);
    const [stored, isWithdrawn] = [await sets.stored(id), await sets.withdrawals.has(id)];
    if (!stored && !isWithdrawn) return refuse(`there is no set ${id} in ${place.name}. ${place.hint}`);
    const set = `Set ${id}${stored ? ` (${stored.file.name})` : ''}`;
    if (call.switches.includes('undo')) {
      await sets.withdrawals.remove(id);
      if (!isWithdrawn) return accept([`${set} is not withdrawn.`]);
      return accept([stored ? `${set} is back.` : `${set} is no longer stored, but its file may be uploaded again.`]);
    }
    const isNews = await sets.withdrawals.add(id);
    return accept([`${set} is withdrawn${isNews ? '' : ' already'}.`, `To bring it back: lora withdraw --undo ${id}`]);
  },
};

export const SET_TOOLS: readonly Tool[] = [list, withdraw];

/** Reads an id as people paste it: by itself, or in the link to a set's page, its file or its free packs. */
function parseSetId(typed: string): Result<string> {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '');
  const id = (/\/crystecks\/(?:sets|packs)\/([\w-]+)/.exec(text)?.[1] ?? text.replace(/\.json\s*$/, '')).replace(
    /[\s\p{P}]/gu,
    '',
  );
  if (VANILLA_SETS.some((set) => set.id === id))
    return refuse(`${id} is a vanilla set, and those cannot be withdrawn.`);
  if (SET_ID.test(id)) return accept(id);
  return refuse(
    `"${typed}" is neither a set's id nor its link. An id has 24 hex digits, and \`lora sets\` lists them.`,
  );
}

function setsIn({ store }: Place, { config, log }: Call): PrintedSets {
  return new PrintedSets({ documents: store.documents, keepMs: config.keepDays * DAY_MS, log });
}

function namesIn(file: SetFile): string[] {
  return [file, ...file.cards].flatMap(({ name, serbian }) => [name, ...(serbian ? [serbian.name] : [])]);
}

/** A name may be all emoji or signs, of which folding leaves nothing. */
function holds(name: string, part: string): boolean {
  return fold(part) ? fold(name).includes(fold(part)) : name.includes(part);
}
