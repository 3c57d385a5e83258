import type { Seat } from '../../../core/game.ts';
import { accept } from '../../../core/result.ts';
import type { Playthrough } from '../../../match/model/match.ts';
import { isForgotten, type PlayerId } from '../../../match/secrets.ts';
import { draftIn } from '../decks/loans.ts';
import { type Duel, other, SEATS } from '../rules/duel/state.ts';
import { withWaiting } from './trades.ts';
import { holdingOf, isAccepted, NEW_WALLET, type Payment, type Wallet } from './wallet.ts';
import type { Wallets } from './wallets.ts';

/** By the opponent: a person, or a bot's level. A draw pays as a loss does. */
export const EARNINGS = {
  person: { won: 12, lost: 8 },
  easy: { won: 9, lost: 6 },
  medium: { won: 12, lost: 8 },
  expert: { won: 16, lost: 10 },
} as const;
export const FIRST_PAID_TURN = 5;
export const PAYMENTS_KEPT = 100;

/** Pays each person for a finished duel, and offers them the sets that their opponent played and distributes. */
export async function payFor(playthrough: Playthrough, wallets: Wallets): Promise<void> {
  const { finishers = [], names } = playthrough;
  for (const seat of SEATS) {
    const [player, opponent] = [finishers[seat - 1], finishers[other(seat) - 1]];
    if (!player || isForgotten(player)) continue;
    const offers = await distributed(setsOf(playthrough.state as Duel, other(seat)), opponent, wallets);
    const payment = { ...paymentFor(playthrough, seat), offers };
    const paid = await wallets.change(player, (own) => accept(withPayment(own, payment, names[other(seat) - 1])));
    if (!paid.ok && paid.refusal === 'not-saved') throw new Error('A payment was not saved');
  }
}

export function withPayment(wallet: Wallet, payment: Payment, from: string | undefined): Wallet {
  if (payment.at <= wallet.paidUpTo || paymentOf(wallet, payment.id)) return wallet;
  const offers = payment.offers.filter((id) => !isAccepted(holdingOf(wallet, id)));
  const payments = [{ ...payment, offers }, ...wallet.payments];
  return {
    ...offers.reduce((offered, id) => withWaiting(offered, id, from), wallet),
    coins: wallet.coins + payment.coins,
    payments: payments.slice(0, PAYMENTS_KEPT),
    // A payment from a clock that was ahead must not stop all later ones.
    paidUpTo: Math.max(wallet.paidUpTo, Math.min(payments[PAYMENTS_KEPT]?.at ?? 0, payment.at - 1)),
  };
}

export function paymentOf({ payments }: Wallet, id: string): Payment | undefined {
  return payments.find((payment) => payment.id === id);
}

function paymentFor(
  { id, movedAt: at, state, finishers, botLevels }: Playthrough,
  seat: Seat,
): Omit<Payment, 'offers'> {
  const duel = state as Duel;
  const draftOf = (owner: Seat): string | undefined => setsOf(duel, owner).map(draftIn).find(Boolean);
  if (SEATS.some(draftOf)) return { id, at, coins: 0, unpaid: 'test', draft: draftOf(seat) };
  if (duel.ending?.why === 'stopped') return { id, at, coins: 0, unpaid: 'stopped' };
  if (duel.turn < FIRST_PAID_TURN) return { id, at, coins: 0, unpaid: 'short' };
  const opponent = finishers?.[other(seat) - 1] ? 'person' : (botLevels?.[other(seat) - 1] as keyof typeof EARNINGS);
  return { id, at, coins: EARNINGS[opponent][duel.ending?.winner === seat ? 'won' : 'lost'] };
}

/** The ids of the sets in this seat's deck. */
function setsOf({ sides, pieces, waiting }: Duel, seat: Seat): string[] {
  const lying = sides.flatMap(({ deck, hand, attuned, fallen }) => [...deck, ...hand, ...attuned, ...fallen]);
  const copies = [...lying, ...[...pieces, ...waiting].map(({ copy }) => copy)];
  return [...new Set(copies.filter(({ owner }) => owner === seat).map(({ card }) => card.set))];
}

async function distributed(ids: readonly string[], holder: PlayerId | undefined, wallets: Wallets): Promise<string[]> {
  const wallet = (holder && (await wallets.read(holder))) || NEW_WALLET;
  return ids.filter((id) => holdingOf(wallet, id).distributes);
}
