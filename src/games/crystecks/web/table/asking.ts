import type { Translate } from '../../../../i18n/translate.ts';
import { effectOf } from '../../rules/duel/effects.ts';
import type { Mention } from '../../rules/duel/log.ts';
import { type Copy, type Draft, HAND_LIMIT, type Id, pieceOf, SEATS, type Trigger } from '../../rules/duel/state.ts';
import { unaimed } from '../../rules/duel/turn.ts';
import type { DuelMove } from '../../rules/input.ts';
import type { DuelView, OwnView, TableView } from '../../rules/view.ts';
import { cardText, effectText, namingOf } from '../card-text.ts';
import { fightIn } from './field.ts';
import { wordLine } from './log.ts';
import { mentionIn, type Names, nameOf, openSideOf } from './scene.ts';

/** What a player is asked, or whom the table waits for, and what they need to know to answer. */
export type Asking = readonly [question: string, detail?: string | undefined];

export function askingOf(view: DuelView, names: Names, t: Translate): Asking {
  const { table, own } = view;
  if (!own?.moves.length) return waitingFor(view, names, t);
  if (own.draft?.kind === 'cast') return castAsking(own, own.draft, t);
  if (own.draft?.kind === 'attack') {
    const count = powerOf(table, own.draft.attackers);
    return [
      t(`crystecks.ask.${offers(own, 'attack') ? 'attackers' : 'attackers-all'}`),
      t('crystecks.ask.power', { count }),
    ];
  }
  switch (table.question?.kind) {
    case undefined: {
      const name = names[table.first - 1] as string;
      return [
        t('crystecks.ask.keep'),
        t(`crystecks.ask.keep-${table.first === own.seat ? 'first' : 'second'}`, { name }),
      ];
    }
    case 'play':
      return playAsking(own, t);
    case 'window':
      return [t(`crystecks.ask.${offers(own, 'cast') ? 'window' : 'window-idle'}`), occasionOf(view, names, t)];
    case 'aim': {
      const { copy, effect } = unaimed(table) as Trigger;
      return aimAsking(copy, effect, t);
    }
    case 'block':
      return blockAsking(view, own, names, t);
    case 'discard':
      return [t('crystecks.ask.discard', { count: own.hand.length - HAND_LIMIT })];
  }
}

function offers({ moves }: OwnView, kind: DuelMove['do']): boolean {
  return moves.some((move) => move.do === kind);
}

function playAsking(own: OwnView, t: Translate): Asking {
  const attack = offers(own, 'attack');
  const next = offers(own, 'cast') ? (attack ? 'cast-or-attack' : 'cast') : attack && 'attack';
  if (!offers(own, 'attune')) return [t(`crystecks.ask.${next || 'end'}`)];
  return [t('crystecks.ask.attune'), next ? t(`crystecks.ask.or-${next}`) : undefined];
}

function waitingFor(view: DuelView, names: Names, t: Translate): Asking {
  const { table } = view;
  if (!table.question) {
    const choosing = SEATS.filter((seat) => !openSideOf(table, seat).hasKept).map((seat) => names[seat - 1] as string);
    return [t('crystecks.wait.keep', { name: t.lists.format(choosing) })];
  }
  const { seat, kind } = table.question;
  const trigger = unaimed(table);
  const effect = trigger && { what: 'triggered' as const, subject: trigger.copy, effect: trigger.effect };
  const detail = kind === 'window' ? occasionOf(view, names, t) : effect && wordLine(effect, names, t);
  return [t(`crystecks.wait.${kind}`, { name: names[seat - 1] as string }), detail];
}

/** What a window has opened for. */
function occasionOf(view: DuelView, names: Names, t: Translate): string {
  const cast = view.table.waiting.at(-1);
  if (!cast) return t(`crystecks.window.${view.table.window as NonNullable<TableView['window']>}`);
  const targets = [...new Set(cast.aims)].flatMap((id) => mentionIn(view, id) ?? []);
  return wordLine({ what: 'cast', subject: { id: cast.copy.owner }, object: cast.copy, targets }, names, t);
}

function castAsking({ hand, moves: [next] }: OwnView, draft: Extract<Draft, { kind: 'cast' }>, t: Translate): Asking {
  const copy = hand.find((held) => held.copy.id === draft.card)?.copy as Copy;
  const card = namingOf(copy.card, t).name;
  if (next?.do !== 'aim') return [t('crystecks.ask.pay', { card })];
  if (copy.card.type !== 'charm') return aimAsking(copy, next.nth, t);
  return [t('crystecks.ask.bearer', { card }), cardText(copy.card, t).effects.join(' ')];
}

function aimAsking(copy: Copy, effect: number, t: Translate): Asking {
  const card = namingOf(copy.card, t).name;
  return [t('crystecks.ask.aim', { card }), effectText(effectOf({ copy }, effect), copy.card, t)];
}

function blockAsking(view: DuelView, { draft, seat }: OwnView, names: Names, t: Translate): Asking {
  const { attackers, blocks } = fightIn(view);
  const unblocked = attackers.filter((id) => !blocks.some(({ attacker }) => attacker === id));
  const { health } = openSideOf(view.table, seat);
  const detail = t('crystecks.ask.unblocked', { count: powerOf(view.table, unblocked), health });
  if (draft?.kind !== 'block' || !draft.blocker) return [t('crystecks.ask.block'), detail];
  return [t('crystecks.ask.against', { card: nameOf(mentionIn(view, draft.blocker) as Mention, names, t) }), detail];
}

function powerOf(table: TableView, fiends: readonly Id[]): number {
  return fiends.reduce((sum, id) => sum + (pieceOf(table, id)?.power ?? 0), 0);
}
