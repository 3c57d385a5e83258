// boardgame.io with its in-memory store and whole states on the wire, both its defaults.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type { LoraState } from '../../../src/games/lora/rules/state.ts';
import { announce, HOST } from './announce.ts';
import { afterMove, handOf, newGame, type OwnHand, type PublicView, publicViewOf, scoresOf } from './rules.ts';

export interface PlayerView extends PublicView {
  readonly scores: readonly number[];
  readonly hand: OwnHand | undefined;
}

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server }: typeof import('boardgame.io/dist/types/packages/server.js') = require('boardgame.io/server');
const core: typeof import('boardgame.io/dist/types/packages/core.js') = require('boardgame.io/core');
// The copy that the framework itself loads: Immer's ES module cannot read that one's drafts.
const { original }: typeof import('immer') = require('immer');

/** It asks for each player's view in turn, and the public part need only be worked out once. */
let latest: { readonly state: LoraState; readonly view: Omit<PlayerView, 'hand'> } | undefined;

const game: Game<LoraState> = {
  name: 'lora',
  disableUndo: true,
  setup: ({ random }) => newGame((below) => random.Die(below) - 1),
  // The rules know whose turn it is, so the framework is spared ending one after each move.
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID, random }, input: unknown) =>
        // The rules never mutate, so they can skip Immer's proxies.
        afterMove(original(G) as LoraState, Number(playerID) + 1, input, (below) => random.Die(below) - 1) ??
        core.INVALID_MOVE,
    },
  },
  endIf: ({ G }) => G.stage === 'finished' || undefined,
  playerView: ({ G, playerID }): PlayerView => {
    if (latest?.state !== G) latest = { state: G, view: { ...publicViewOf(G), scores: scoresOf(G) } };
    return { ...latest.view, hand: playerID ? handOf(G, Number(playerID) + 1) : undefined };
  },
};

// `run` has no host option, but hands `port` to `listen` as it is.
const loopback = { port: 0, host: HOST } as unknown as number;
const { appServer } = await Server({ games: [game], origins: false }).run({ port: loopback });
announce(appServer.address());
