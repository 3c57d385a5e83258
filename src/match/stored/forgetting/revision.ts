import { z } from 'zod';
import type { ChatLine } from '../../model/chat.ts';
import { folded } from '../../model/text.ts';
import { hashOf, newSecret, type PlayerId } from '../../secrets.ts';
import { aliasesAmong, isAlias, withAliases } from './aliases.ts';
import { type Roster, rosterOf, type Stay } from './roster.ts';

/** What is left of a message. */
export const UNSAID = '…';
/** The cards of a test duel are labelled with their draft, and this much of its maker's id. */
const SHORT_ID = 12;
const LABEL = /\b(draft-[0-9a-f]{12}-)([0-9a-f]{12})\b/g;

export const leaverSchema = z.object({
  player: z.string(),
  /** The id that takes the place of theirs. */
  successor: z.string(),
  /** The names that they are known to have used. */
  names: z.array(z.string()).readonly(),
  /** Their seat in each playthrough of their record. A key brings games that another browser played. */
  seats: z.record(z.string(), z.int()),
});

/** A player who is to be taken out of one match. */
export type Leaver = z.infer<typeof leaverSchema>;

/** A change to all that a table remembers. */
export interface Revision {
  /** It is given each line of the journal, in order. */
  line(line: string): string;
  /** For chat that is not in the journal. */
  chat(said: ChatLine): ChatLine;
}

/** On a device with several people, the names that are known as theirs, or all if none is. */
export function staysOf({ stays, finals, players }: Roster, { player, successor, names, seats }: Leaver): Stay[] {
  // Their record speaks only where the journal does not know them, and a claimant gets a record of the game too.
  const recorded = players.has(player) || players.has(successor) ? [] : [...finals];
  const finished = new Set(recorded.map(([id, seating]) => seating[(seats[id] ?? 0) - 1]?.device));
  const held = stays.filter(
    ({ owners, wasClaimed, device }) =>
      owners.includes(player) || (owners.length > 0 && !wasClaimed && finished.has(device)),
  );
  const used = new Set(names.map(folded));
  const isKnown = ({ name }: Stay): boolean => isAlias(name) || used.has(folded(name));
  const shared = new Set(held.flatMap(({ device }) => (device.length > 1 ? [device] : [])));
  const told = new Set([...shared].filter((device) => device.some(isKnown)));
  return held.filter((stay) => !told.has(stay.device) || isKnown(stay));
}

/** Takes a player's id, names, words and seat links out of a journal. No move changes, so it replays as it did. */
export function revisionWithout(leaver: Leaver, lines: readonly string[], roster = rosterOf(lines)): Revision {
  const { player, successor } = leaver;
  const own = new Set(staysOf(roster, leaver));
  const aliases = new Map<string, string>();
  const nextAlias = aliasesAmong(new Set(roster.stays.map(({ name }) => name)));
  for (const { name } of own) if (!aliases.has(name)) aliases.set(name, isAlias(name) ? name : nextAlias());

  function revised(line: string, index: number): string {
    const author = roster.authors.get(index);
    if (!author) return line.includes('"name"') && !isJson(line) ? withAliases(line, leaver.names, ['name']) : line;
    const { name } = author.stay;
    const alias = own.has(author.stay) ? aliases.get(name) : undefined;
    if (!alias && author.player !== player) return line;
    // Parsed afresh, so that no field of a later release is dropped.
    const entry = JSON.parse(line);
    const { event } = entry;
    if (alias && event.name) event.name = alias;
    if (event.remark?.text) event.remark = { text: UNSAID };
    if (event.link && author.player === player) event.link = hashOf(newSecret());
    if (alias && `${event.loadout?.name ?? ''}`.toLowerCase().includes(name.toLowerCase())) event.loadout.name = alias;
    return JSON.stringify(entry);
  }

  /** A name is unique at its table at any one time, which tells theirs from a namesake's. */
  const staysAt = (name: string, at: number): Stay[] =>
    roster.stays.filter((stay) => stay.from <= at && at <= stay.until && stay.name === name);
  const aliasAt = (name: string, at: number): string | undefined =>
    staysAt(name, at).some((stay) => own.has(stay)) ? aliases.get(name) : undefined;
  const isWriter = ({ name, at }: ChatLine): boolean =>
    staysAt(name, at).some(({ sitters }) => sitters.findLast(({ from }) => from < at)?.player === player);

  let index = 0;
  return {
    line: (line) => withoutId(revised(line, index++), player, successor),
    chat(said) {
      const alias = aliasAt(said.name, said.at);
      const names = said.names.map((name) => aliasAt(name, said.at) ?? name);
      const remark = (alias || isWriter(said)) && 'text' in said.remark ? { text: UNSAID } : said.remark;
      return { ...said, name: alias ?? said.name, names, remark };
    },
  };
}

/** A visitor chooses their cookie, and so can make a part of their id match a time or any other digits. */
export function withoutId(text: string, player: PlayerId, successor: PlayerId): string {
  return text
    .replaceAll(player, successor)
    .replace(LABEL, (label, draft, id) =>
      id === player.slice(0, SHORT_ID) ? draft + successor.slice(-SHORT_ID) : label,
    );
}

function isJson(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}
