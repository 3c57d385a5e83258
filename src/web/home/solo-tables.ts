import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { accept, refuse } from '../../core/result.ts';
import { parseCode } from '../../match/codes.ts';
import { parseLevel } from '../../match/model/commands.ts';
import { playthroughsOf } from '../../match/model/match.ts';
import { seatOf } from '../../match/model/seats.ts';
import { hashOf, type PlayerId } from '../../match/secrets.ts';
import { Lanes } from '../../storage/lanes.ts';
import type { SoloTable, SoloTables } from '../extension.ts';
import { addressKey } from '../http/limits.ts';
import { identify, lastLevelOf, translatorOf } from '../http/visitor.ts';
import type { Listing } from '../presenter.ts';
import type { Site } from '../site.ts';
import { type Opened, openAgainstBots, usualNickname } from './opening.ts';

/** What an extension may do with the tables of its game. */
export function soloTables(site: Site, listing: Listing): SoloTables {
  const { game } = listing;
  const { registry, results } = site.services;
  const turnsByPlayer = new Lanes();
  const codesByRequest = new LRUCache<string, string>({ max: 1000 });

  async function create(reply: FastifyReply, player: PlayerId, table: SoloTable): Promise<Opened> {
    const { request } = reply;
    const level = parseLevel(table.level ?? lastLevelOf(request, game.id), game) ?? (game.bots?.usual as string);
    const nickname = await usualNickname(site, player, translatorOf(request));
    const host = {
      player,
      nickname,
      address: addressKey(request.ip),
      seat: table.seat,
      arrangement: table.arrangement,
    };
    return openAgainstBots(site, listing, table.options, host, level);
  }

  /** A table at which the player has not moved yet is as good as a new one, so a double click makes only one. */
  function isUntouched(code: string, player: PlayerId): boolean {
    const { playthrough, seats = [] } = registry.awake(code)?.match ?? {};
    const seat = seatOf(seats, player);
    return seat !== undefined && !playthrough?.outcomes && playthrough?.ownMoves[seat - 1] === 0;
  }

  return {
    open(reply, table) {
      const player = identify(reply, site.config);
      const key = hashOf(player + JSON.stringify(table));
      return turnsByPlayer.run(player, async () => {
        const earlier = codesByRequest.get(key);
        if (earlier && isUntouched(earlier, player)) return accept(earlier);
        const opened = await create(reply, player, table);
        if (!opened.ok) return opened;
        codesByRequest.set(key, opened.value.code);
        return accept(opened.value.code);
      });
    },

    async ownAt(typed, player) {
      const code = parseCode(typed);
      const read = code.ok ? await registry.peek(code.value) : code;
      return read.ok && read.value.game === game && seatOf(read.value.seats, player)
        ? read.value.playthrough
        : undefined;
    },

    async playthrough(id) {
      const read = await registry.peek((await results.codeOf(id)) ?? '');
      if (!read.ok) return refuse(read.refusal === 'unknown-code' ? 'no-replay' : read.refusal);
      const found = read.value.game === game && playthroughsOf(read.value).find((each) => each.id === id);
      return found ? accept(found) : refuse('no-replay');
    },
  };
}
