import { first } from '../../../browser/dom.ts';
import type { Sound } from '../../../browser/table/sound.ts';
import { openTable } from '../../../browser/table/table.ts';
import { liftCards } from './hand.ts';
import { enableKeyboard } from './keyboard.ts';
import { animateCards } from './motion.ts';
import { LOOK_MS, paceFrames } from './pacing.ts';

const deal = (): string | undefined => first('[data-deal]')?.dataset.deal;
const lastPlay = (): string | undefined => first('[data-turn] small')?.textContent;

function listen(): () => Sound | undefined {
  const before = { deal: deal(), lastPlay: lastPlay() };
  return () => {
    if (deal() !== before.deal) return 'deal';
    return lastPlay() !== before.lastPlay ? 'card' : undefined;
  };
}

openTable(listen);
paceFrames();
liftCards();
enableKeyboard();
animateCards(LOOK_MS);
