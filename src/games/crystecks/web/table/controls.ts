import type { Translate } from '../../../../i18n/translate.ts';
import type { Draft } from '../../rules/duel/state.ts';
import { type DuelMove, moveOf } from '../../rules/input.ts';
import { crystalName } from '../card-text.ts';
import { askingOf } from './asking.ts';
import { type DuelRegion, movesIn, region, retreatsIn, thingOf } from './scene.ts';

/** A question has at most one of these, and it is the main button. */
const MAIN: readonly DuelMove['do'][] = ['keep', 'done', 'pass', 'end'];

export const ASKING_REGION: DuelRegion = region({
  id: 'asking',
  slot: 'felt',
  template: 'crystecks/table/felt/asking',
  personal: true,
  select: ({ view, room: { names, pausedAt } }) =>
    view && !view.table.ending ? { view, names, isPaused: pausedAt !== undefined } : undefined,
  present: ({ view, names, isPaused }, t) => {
    const [question, detail] = isPaused ? [t('crystecks.wait.paused')] : askingOf(view, names, t);
    const { table, own } = view;
    const isMine = !isPaused && Boolean(own?.moves.length);
    return { question, detail, isMine, followsMyTurn: own && !isMine && !detail && table.active !== own.seat };
  },
});

export const BUTTONS_REGION: DuelRegion = region({
  id: 'buttons',
  slot: 'felt',
  template: 'crystecks/table/felt/buttons',
  personal: true,
  select: (scene) => {
    const { view, prompt } = scene;
    if (!view?.own || view.table.ending) return undefined;
    const moves = movesIn(scene);
    const buttons = [...retreatsIn(scene), ...moves].filter((move) => thingOf(move) === undefined);
    buttons.sort((a, b) => Number(MAIN.includes(a.do)) - Number(MAIN.includes(b.do)));
    return { prompt, buttons, draft: view.own.draft, isAllDone: moves.length === 1 };
  },
  present: ({ prompt, buttons, draft, isAllDone }, t) => ({
    prompt,
    buttons: buttons.map((move) => ({
      move,
      label: labelOf(move, draft, t),
      // Ending the turn is not the thing to do while there is anything else.
      look: MAIN.includes(move.do) ? ` main${move.do !== 'end' || isAllDone ? ' primary' : ''}` : '',
    })),
  }),
});

export const CONCEDE_REGION: DuelRegion = region({
  id: 'conceding',
  slot: 'decide',
  template: 'crystecks/table/panels/concede',
  personal: true,
  select: ({ view, prompt = '', room }) =>
    view?.own && !view.table.ending && room.pausedAt === undefined
      ? { frame: { ...moveOf({ do: 'concede' }), prompt } }
      : undefined,
});

export const AUTO_PASS_REGION: DuelRegion = region({
  id: 'passing',
  slot: 'assists',
  template: 'crystecks/table/panels/auto-pass',
  personal: true,
  select: ({ view }) =>
    view?.own && !view.table.ending
      ? { isOn: view.own.autoPass, frame: moveOf({ do: 'auto-pass', on: !view.own.autoPass }) }
      : undefined,
});

/** The words on a move's button. */
export function labelOf(move: DuelMove, draft: Draft | undefined, t: Translate): string {
  if (move.do === 'pay') return crystalName(move.crystal, t);
  if (move.do !== 'done') return t(`crystecks.do.${move.do}`);
  if (draft?.kind === 'attack') return t('crystecks.do.attack-with', { count: draft.attackers.length });
  return draft?.kind === 'block'
    ? t('crystecks.do.block-with', { count: draft.blocks.length })
    : t('crystecks.do.no-blocks');
}
