import type { PlayerId } from '../../../match/secrets.ts';
import type { Lens } from '../../../web/render/screen.ts';
import { holdingOf, isAccepted, type Wallet } from '../collection/wallet.ts';
import { isDraftOf } from '../decks/loans.ts';
import type { PrintedCard } from '../rules/cards/card.ts';
import { WISP } from '../rules/cards/wisp.ts';
import { VANILLA_SETS } from '../rules/sets/vanilla.ts';
import { maskedCard, replacedCard } from './looks.ts';

const OWN_SETS = new Set([WISP.set, ...VANILLA_SETS.map(({ id }) => id)]);

/** Gives every player-made card in a view the name and the picture that this viewer has for it. Nobody has any for a withdrawn set's. */
export function lensOf(player: PlayerId | undefined, wallet: Wallet, withdrawn: readonly string[] = []): Lens {
  // A region is sent again when its card is another object.
  const shown = new WeakMap<PrintedCard, PrintedCard>();
  const lookOf = (card: PrintedCard): PrintedCard => {
    if (player && isDraftOf(player, card.set)) return card;
    const holding = holdingOf(wallet, card.set);
    return isAccepted(holding) && !withdrawn.includes(card.set) ? replacedCard(card, holding) : maskedCard(card);
  };
  const show = (card: PrintedCard): PrintedCard => {
    if (OWN_SETS.has(card.set)) return card;
    if (!shown.has(card)) shown.set(card, lookOf(card));
    return shown.get(card) as PrintedCard;
  };
  return (view) => withCards(view, show);
}

/** It finds cards wherever they are, so a new part of a view cannot let a maker's words past. The rest is not copied. */
function withCards(value: unknown, show: (card: PrintedCard) => PrintedCard): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('art' in value) return show(value as PrintedCard);
  const parts = value as Record<string, unknown>;
  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(parts)) {
    const part = withCards(parts[key], show);
    if (part === parts[key]) continue;
    copy ??= Array.isArray(value) ? (value.slice() as unknown as typeof parts) : { ...parts };
    copy[key] = part;
  }
  return copy ?? value;
}
