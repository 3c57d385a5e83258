import type { Random } from '../../src/core/random.ts';
import { indicesIn } from '../../src/games/lora/bot/bits.ts';
import { bots, positionOf } from '../../src/games/lora/bot/bot.ts';
import { Knowledge } from '../../src/games/lora/bot/knowledge.ts';
import { Model, playOut } from '../../src/games/lora/bot/model.ts';
import { byThumb } from '../../src/games/lora/bot/thumb.ts';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import { type Card, DECK } from '../../src/games/lora/rules/deck.ts';
import type { LoraMove } from '../../src/games/lora/rules/state.ts';
import type { LoraView } from '../../src/games/lora/rules/view.ts';
import { search as baselineSearch } from './baseline/search.ts';

const SAMPLED_DEALS = 200;

type Player = (view: LoraView, random: Random) => LoraMove;

function picking(pick: (view: LoraView, random: Random) => Card): Player {
  return (view, random) =>
    view.hand.legal.length > 1 ? { event: 'play_card', card: pick(view, random) } : bots.move(view, 'medium', random);
}

function knowledgeOf(view: LoraView): Knowledge {
  return new Knowledge(positionOf(view, view.table.deal.contract as Contract));
}

/** Deals that fit the known voids and passes, each played out by the medium bot's rules of thumb. */
function bySampling(view: LoraView, random: Random): Card {
  const knowledge = knowledgeOf(view);
  const trial = new Model(knowledge.terms);
  const deals = Array.from({ length: SAMPLED_DEALS }, () => knowledge.present(random));
  const cards = indicesIn((deals[0] as Model).legal());
  const margins = cards.map((card) =>
    deals.reduce((sum, deal) => {
      trial.copy(deal).play(card);
      return sum + playOut(trial, byThumb).margin(knowledge.me);
    }, 0),
  );
  return DECK[cards[margins.indexOf(Math.max(...margins))] as number] as Card;
}

export const PLAYERS = {
  random: picking(({ hand: { legal } }, random) => legal[random(legal.length)] as Card),
  sampling: picking(bySampling),
  baseline: picking((view, random) => DECK[baselineSearch(knowledgeOf(view), random)] as Card),
  easy: (view, random) => bots.move(view, 'easy', random),
  medium: (view, random) => bots.move(view, 'medium', random),
  expert: (view, random) => bots.move(view, 'expert', random),
} as const satisfies Record<string, Player>;

export type PlayerName = keyof typeof PLAYERS;
