import type { Seat } from '../../../../core/game.ts';
import type { Translate } from '../../../../i18n/translate.ts';
import { has, keywordsOf } from '../../rules/cats/keywords.ts';
import { attackersOf } from '../../rules/duel/combat.ts';
import type { Mention } from '../../rules/duel/log.ts';
import { type Block, fiendsOf, type Id, isFiend, type Piece, pieceOf } from '../../rules/duel/state.ts';
import { unaimed } from '../../rules/duel/turn.ts';
import type { DuelMove } from '../../rules/input.ts';
import type { DuelView, TableView } from '../../rules/view.ts';
import { keywordText } from '../card-text.ts';
import { faceNumber } from './faces.ts';
import {
  type DuelRegion,
  type DuelScene,
  ENDS,
  mentionIn,
  type Names,
  nameOf,
  pressOn,
  region,
  seatAt,
} from './scene.ts';

export const MARKS = ['exhausted', 'lulled', 'fresh', 'borrowed'] as const;
type Mark = (typeof MARKS)[number];

/** The combat as this viewer sees it, with their own half-made choice. */
interface Fight {
  readonly attackers: readonly Id[];
  readonly blocks: readonly Block[];
}

interface Blocking {
  readonly attacker: Mention;
  /** Its place among that attacker's blockers. Undefined if it is the only one. */
  readonly nth: number | undefined;
}

interface Placed {
  readonly piece: Piece;
  readonly press: DuelMove | undefined;
  readonly bearer: Mention | undefined;
  readonly attacks: boolean;
  readonly blocks: Blocking | undefined;
  /** Which attacker it is or blocks, once there is a block. */
  readonly letter: string;
  /** The question is about it. */
  readonly isAsking: boolean;
}

export const FIELD_REGIONS: readonly DuelRegion[] = ENDS.map((end) =>
  region({
    id: `${end}-field`,
    slot: 'felt',
    template: 'crystecks/table/felt/field',
    personal: true,
    select: (scene) => {
      const { view, room } = scene;
      if (!view) return undefined;
      const seat = seatAt(end, scene);
      const fight = fightIn(view);
      return { seat, names: room.names, row: rowOf(view.table, seat).map((piece) => place(piece, fight, scene)) };
    },
    present: ({ seat, names, row }, t) => ({
      name: names[seat - 1],
      pieces: row.map((placed) => presentPiece(placed, names, t)),
    }),
  }),
);

export function fightIn({ table, own }: DuelView): Fight {
  const draft = own?.draft;
  if (draft?.kind === 'attack') return { attackers: draft.attackers, blocks: [] };
  return {
    attackers: attackersOf(table).map(({ id }) => id),
    blocks: draft?.kind === 'block' ? draft.blocks : (table.combat?.blocks ?? []),
  };
}

/** Each fiend is followed by its charms. Last come the charms on the player, and theirs on the battlefield. */
function rowOf(table: TableView, seat: Seat): Piece[] {
  const charmsOn = (id: Id): Piece[] => table.pieces.filter(({ bearer }) => bearer === id);
  const lying = table.pieces.filter((piece) => !isFiend(piece) && !piece.bearer && piece.controller === seat);
  return [...fiendsOf(table, seat).flatMap((fiend) => [fiend, ...charmsOn(fiend.id)]), ...charmsOn(seat), ...lying];
}

function place(piece: Piece, { attackers, blocks }: Fight, scene: DuelScene): Placed {
  const view = scene.view as DuelView;
  const draft = view.own?.draft;
  const standing = blocks.filter(
    ({ blocker, attacker }) => pieceOf(view.table, blocker) && attackers.includes(attacker),
  );
  const block = standing.find(({ blocker }) => blocker === piece.id);
  const line = standing.filter(({ attacker }) => attacker === block?.attacker);
  const fought = block?.attacker ?? piece.id;
  const order = blocks.some(({ attacker }) => attacker === fought) ? attackers.indexOf(fought) : -1;
  return {
    piece,
    press: pressOn(piece.id, scene),
    bearer: piece.bearer ? mentionIn(view, piece.bearer) : undefined,
    attacks: attackers.includes(piece.id),
    blocks: block && {
      attacker: mentionIn(view, block.attacker) as Mention,
      nth: line.length > 1 ? line.indexOf(block) + 1 : undefined,
    },
    letter: order < 0 ? '' : (order + 10).toString(36).toUpperCase(),
    isAsking: piece.id === (draft?.kind === 'block' ? draft.blocker : unaimed(view.table)?.piece),
  };
}

function presentPiece(placed: Placed, names: Names, t: Translate): object {
  const { piece, press, attacks, blocks, letter, isAsking } = placed;
  const { id, copy, power, shield } = piece;
  // Every attacker is exhausted, and a small card has better uses for the room.
  const marks = marksOf(piece).filter((mark) => !attacks || mark !== 'exhausted');
  const health = piece.health - piece.damage;
  const looks = [
    isFiend(piece) ? 'fiend' : `charm on-${copy.card.on}`,
    piece.exhausted && !attacks && 'exhausted',
    attacks && 'attacks',
    blocks && 'blocks',
    isAsking && 'asking',
  ];
  return {
    ...{ id, press, marks, shield, face: faceNumber(copy), look: looks.filter(Boolean).join(' ') },
    name: nameOf({ id, card: copy.card }, names, t),
    state: stateOf(placed, names, t),
    aims: blocks?.attacker.id,
    tag: attacks || blocks ? `${letter}${blocks?.nth ?? ''}` : undefined,
    keywords: keywordsOf(piece).map((keyword) => keyword.id),
    numbers: isFiend(piece) && {
      ...{ power, health, powerLook: trend(power, copy.card.power) },
      healthLook: piece.damage > 0 ? ' damaged' : trend(health, copy.card.health),
    },
  };
}

function marksOf(piece: Piece): Mark[] {
  const holds: Record<Mark, boolean> = {
    exhausted: piece.exhausted && !piece.lulled,
    lulled: piece.lulled,
    fresh: piece.fresh && isFiend(piece) && !has(piece, 'eager'),
    borrowed: piece.controller !== piece.copy.owner,
  };
  return MARKS.filter((mark) => holds[mark]);
}

function trend(now: number, printed: number): string {
  if (now === printed) return '';
  return now > printed ? ' raised' : ' lowered';
}

/** All that its badges and its place say, in words. */
function stateOf({ piece, bearer, attacks, blocks }: Placed, names: Names, t: Translate): string {
  const { power, health, damage, shield } = piece;
  const attacker = blocks ? nameOf(blocks.attacker, names, t) : '';
  const parts = [
    isFiend(piece) && t('crystecks.piece.numbers', { power, health: health - damage }),
    damage > 0 && t('crystecks.piece.damage', { count: damage, health }),
    shield > 0 && t('crystecks.piece.shield', { count: shield }),
    ...keywordsOf(piece).map((keyword) => keywordText(keyword, t).name),
    ...marksOf(piece).map((mark) => t(`crystecks.mark.${mark}`).toLowerCase()),
    bearer && t('crystecks.piece.on', { bearer: nameOf(bearer, names, t) }),
    attacks && t('crystecks.piece.attacks'),
    blocks && t(`crystecks.piece.${blocks.nth ? 'blocks-nth' : 'blocks'}`, { attacker, nth: blocks.nth ?? 1 }),
  ];
  return parts.filter(Boolean).join(', ');
}
