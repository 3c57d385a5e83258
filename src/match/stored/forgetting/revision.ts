import { z } from 'zod';
import type { ChatLine } from '../../model/chat.ts';
import { sameNickname } from '../../model/text.ts';
import { hashOf, newSecret, type PlayerId } from '../../secrets.ts';
import { freeAlias, isAlias, withAliases } from './aliases.ts';
import { type Roster, rosterOf, type Stay } from './roster.ts';

/** What is left of a message. */
export const UNSAID = '…';
/** A game may label what is a player's with this much of their id. */
const SHORT_ID = 12;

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
export function staysOf({ stays, finals }: Roster, { player, names, seats }: Leaver): Stay[] {
  const finished = new Set(Array.from(finals, ([id, seating]) => seating[(seats[id] ?? 0) - 1]?.device));
  const isKnown = ({ name }: Stay): boolean => isAlias(name) || names.some((own) => sameNickname(own, name));
  return stays
    .filter((stay) => stay.holders.includes(player) || (stay.holders.length > 0 && finished.has(stay.device)))
    .filter((stay) => isKnown(stay) || !stay.device.some(isKnown));
}

/** Takes a player's id, names, words and seat links out of a journal. No move changes, so it replays as it did. */
export function revisionWithout(leaver: Leaver, lines: readonly string[]): Revision {
  const { player, successor } = leaver;
  const roster = rosterOf(lines);
  const own = new Set(staysOf(roster, leaver));
  const aliases = new Map<string, string>();
  const taken = roster.stays.map(({ name }) => name);
  for (const { name } of own)
    if (!aliases.has(name)) aliases.set(name, isAlias(name) ? name : freeAlias([...taken, ...aliases.values()]));

  function revised(line: string, index: number): string {
    const author = roster.authors.get(index);
    if (!author) return line.includes('"name"') && !isJson(line) ? withAliases(line, leaver.names) : line;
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
  const aliasAt = (name: string, at: number): string | undefined =>
    [...own].some((stay) => stay.name === name && stay.from <= at && at <= stay.until) ? aliases.get(name) : undefined;

  let index = 0;
  return {
    line: (line) => withoutId(revised(line, index++), player, successor),
    chat(said) {
      const alias = aliasAt(said.name, said.at);
      const names = said.names.map((name) => aliasAt(name, said.at) ?? name);
      const remark = alias && 'text' in said.remark ? { text: UNSAID } : said.remark;
      return { ...said, name: alias ?? said.name, names, remark };
    },
  };
}

export function withoutId(text: string, player: PlayerId, successor: PlayerId): string {
  return text.replaceAll(player, successor).replaceAll(player.slice(0, SHORT_ID), successor.slice(-SHORT_ID));
}

function isJson(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}
