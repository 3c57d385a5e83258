import { createHash } from 'node:crypto';
import type { Fields } from '../core/game.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Played } from '../match/players.ts';
import type { Room } from '../match/scene.ts';
import type { PlayerId } from '../match/secrets.ts';
import { turnsOf } from '../match/turns.ts';
import { historyOf } from './history.ts';
import { chosenOptions, optionFields } from './options.ts';
import type { Listing } from './presenter.ts';
import type { Site } from './site.ts';

export const MOST_PUBLIC_TABLES = 12;

/** A part of the home page that keeps itself current. It is worded and rendered only for a page whose tag is stale. */
export interface LivePart {
  readonly tag: string;
  present(): object;
}

export function publicTables(site: Site, t: Translate): LivePart {
  const { waiting } = site.registry.publicTables;
  const tables = waiting.slice(0, MOST_PUBLIC_TABLES).map(listed);
  const more = waiting.length - tables.length;
  return {
    tag: tagOf([tables, more], t),
    present: () => ({
      more,
      tables: tables.map((table) => {
        const { presenter } = site.listing(table.game) as Listing;
        return { ...table, chosen: chosenOptions(optionFields(table.game, presenter, table.options as Fields, t)) };
      }),
    }),
  };
}

export function ownMatches(site: Site, player: PlayerId | undefined, games: readonly Played[], t: Translate): LivePart {
  const turns = player ? turnsOf(site.registry, player, games) : new Map<string, string>();
  return { tag: tagOf([games, [...turns]], t), present: () => historyOf(games, turns, site.catalog, t) };
}

/** All that a stranger is told of a public table. */
function listed({ code, game, options, seats }: Room): Pick<Room, 'code' | 'game' | 'options'> & { seats: unknown[] } {
  return { code, game, options, seats: seats.map((seat) => seat && { name: seat.name, bot: seat.bot }) };
}

function tagOf(facts: unknown, t: Translate): string {
  return `"${createHash('sha256').update(t.language).update(JSON.stringify(facts)).digest('base64url').slice(0, 16)}"`;
}
