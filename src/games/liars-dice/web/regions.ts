import type { Translate } from '../../../i18n/translate.ts';
import type { Scene } from '../../../match/actor/scene.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import type { Reveal } from '../rules/bids.ts';
import { FACES, type Opening } from '../rules/dice.ts';
import type { DiceOptions } from '../rules/input.ts';
import type { DiceView, TableView } from '../rules/view.ts';
import { presentSheet } from './sheet.ts';
import { nameOf, showingOf, wordBid } from './showing.ts';

type DiceScene = Scene<DiceView, DiceOptions>;

interface OpenDice {
  readonly event: Opening | Reveal | undefined;
  readonly names: readonly string[];
}

/** The table lists only so many rounds, so that no frame grows with the game. The record page has them all. */
const LATEST_ROUNDS = 10;

const region = regionsOf<DiceScene>();

export const DICE_REGIONS: readonly Region<DiceScene>[] = [
  region({
    id: 'billing',
    slot: 'banner',
    template: 'liars-dice/billing',
    select: ({ view }) => (view ? undefined : {}),
  }),
  region({
    id: 'round',
    slot: 'banner',
    template: 'liars-dice/round',
    select: ({ view }) => {
      if (!view) return undefined;
      const { round, stage, diceInPlay, options } = view.table;
      return { round, stage, diceInPlay, rounds: options.rounds };
    },
  }),
  region({
    id: 'leaving',
    slot: 'banner',
    template: 'liars-dice/leaving',
    personal: true,
    select: ({ view, me, prompt }) => {
      if (!view || !me || view.table.stage === 'finished') return undefined;
      const { leaving, votesNeeded: needed } = view.table;
      const { mayCall, mayPlayOn } = view.hand;
      return { prompt, mayCall, mayPlayOn, needed, votes: leaving.length, decisive: leaving.length + 1 === needed };
    },
  }),
  region({
    id: 'totals',
    slot: 'felt',
    template: 'liars-dice/felt/totals',
    select: ({ view, room: { names } }) => view && { beers: view.table.beers, leaving: view.table.leaving, names },
  }),
  region({
    id: 'cups',
    slot: 'felt',
    template: 'liars-dice/felt/cups',
    select: ({ view, room: { names } }) =>
      view && view.table.stage !== 'finished' ? { event: onShow(view.table), names } : undefined,
    present: presentOpenDice,
  }),
  region({
    id: 'bidding',
    slot: 'felt',
    template: 'liars-dice/felt/bidding',
    select: ({ view, countdown, room: { names, seats } }) => {
      if (!view) return undefined;
      const { stage, turn, bids, awaited } = view.table;
      const ready =
        awaited.length > 0 ? view.table.seats.filter((seat) => !awaited.includes(seat) && !seats[seat - 1]?.bot) : [];
      return { turn, bids: stage === 'bidding' ? bids : undefined, event: onShow(view.table), ready, names, countdown };
    },
    present: ({ turn, bids, ready, countdown, ...open }, t) => {
      const worded = bids?.map((bid) => wordBid(bid, open.names, t));
      return {
        ...presentOpenDice(open, t),
        turn,
        ready,
        countdown,
        awaited: turn && nameOf(open.names, turn),
        bids: worded,
        latest: worded?.slice(1 - open.names.length) ?? [],
      };
    },
  }),
  region({
    id: 'hand',
    slot: 'felt',
    template: 'liars-dice/felt/hand',
    personal: true,
    select: ({ view, me, prompt, room, countdown }) => {
      if (!view || !me || view.table.stage === 'finished') return undefined;
      const { table, hand } = view;
      const onTurn = table.turn === me;
      return {
        me,
        prompt,
        names: room.names,
        dice: hand.dice,
        counts: hand.counts,
        standing: onTurn ? table.bids.at(-1) : undefined,
        task: onTurn && prompt !== undefined && !hand.mayLift && taskOf(view),
        cover: hand.mayLift,
        coverable: table.passedRound && hand.dice.length > 0,
        onward: hand.mayGoOn && prompt !== undefined && onwardOf(table),
        countdown,
      };
    },
    present: ({ standing, names, ...hand }, t) => ({
      ...hand,
      name: nameOf(names, hand.me),
      standing: standing && wordBid(standing, names, t),
      faces: FACES,
      face: standing?.face ?? hand.dice.at(-1),
    }),
  }),
  // At leisure the table does not pause, so each player is shown what happened until they join the new round.
  region({
    id: 'news',
    slot: 'felt',
    template: 'liars-dice/felt/news',
    personal: true,
    select: ({ view, me, room: { names, playthroughId, options } }) => {
      if (options.manner !== 'leisure' || view?.table.stage !== 'bidding') return undefined;
      const { bids, round } = view.table;
      if (me ? bids.some(({ seat }) => seat === me) : bids.length > 0) return undefined;
      return { event: lastShown(view.table), names, key: `${playthroughId}.${round}` };
    },
    present: ({ key, ...open }, t) => ({ key, ...presentOpenDice(open, t) }),
  }),
  region({
    id: 'review',
    slot: 'finale',
    template: 'liars-dice/review',
    select: ({ view, room: { names } }) =>
      view?.table.stage === 'finished' ? { event: lastShown(view.table), names } : undefined,
    present: presentOpenDice,
  }),
  region({
    id: 'last-reveal',
    slot: 'recall',
    template: 'liars-dice/panels/recall',
    select: ({ view, room: { names } }) => view && { event: lastShown(view.table), names },
    present: presentOpenDice,
  }),
  region({
    id: 'tab',
    slot: 'sheet',
    template: 'liars-dice/panels/sheet',
    select: ({ view, room: { names } }) =>
      view && { beers: view.table.beers, reveals: view.table.reveals.slice(-LATEST_ROUNDS), names },
    present: presentSheet,
  }),
  region({ id: 'brief', slot: 'help', template: 'liars-dice/panels/help', steady: true, select: () => ({}) }),
];

function presentOpenDice({ event, names }: OpenDice, t: Translate): object {
  if (!event) return { names };
  const title = 'round' in event ? t('liars-dice.round', { round: event.round }) : t('liars-dice.opening');
  return { names, title, showing: showingOf(event, names, t) };
}

function lastShown({ reveals, opening }: TableView): Opening | Reveal {
  return reveals.at(-1) ?? opening;
}

function onShow(table: TableView): Opening | Reveal | undefined {
  return table.stage === 'opening' || table.stage === 'reveal' ? lastShown(table) : undefined;
}

function taskOf({ hand }: DiceView): 'open' | 'answer' | 'ceiling' {
  if (!hand.mayChallenge) return 'open';
  return hand.counts.length > 0 ? 'answer' : 'ceiling';
}

function onwardOf({ round, options }: TableView): 'first' | 'next' | 'results' {
  if (round === 0) return 'first';
  return round === options.rounds ? 'results' : 'next';
}
