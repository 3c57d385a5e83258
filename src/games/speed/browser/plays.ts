import { aroundSwaps, lastNotice, onHtmx, prompt } from '../../../browser/dom.ts';
import { isLocked, send } from '../../../browser/table/connection.ts';
import { reportNotSent } from '../../../browser/table/lost-moves.ts';
import { play } from '../../../browser/table/sound.ts';
import { excuseHand, fumbleUnlessExcused, isFumbling } from './fumble.ts';
import { isLifted, Lifted } from './loose-cards.ts';
import { handCard, pileNumbered, pilesFor, stage } from './parts.ts';
import { REFUSED } from './tunes.ts';

export const THROW_MS = 140;
const REFUSED_MS = 900;
const MARK = 'data-local-refused';

interface Sent {
  readonly card: string;
  /** Where it is shown going. The server decides where it lands. */
  readonly pile: string | undefined;
  readonly lifted: Lifted | undefined;
  /** It fitted when it was sent, so a refusal means a lost race. */
  readonly fitted: boolean;
}

/** Oldest first, which is the order of the answers. */
let unanswered: Sent[] = [];

/** Sends at once, without waiting for the answer to the play before. With no pile, the server takes the first that fits. */
export function playCard(button: HTMLButtonElement, wanted?: string, dragged?: Lifted): void {
  if (isLocked()) reportNotSent();
  const card = button.value;
  // A card that fits nothing yet may be meant to follow one that is still on its way.
  const pile = wanted ?? pilesFor(button)[0] ?? unanswered.at(-1)?.pile;
  const isRacing = stage() === 'racing';
  const isHeldBack = !isRacing || isFumbling() || (!dragged && isRepeat(button));
  if (isRacing && !pile) fumbleUnlessExcused(card);
  if (isHeldBack || !send({ event: 'play_card', card, pile: wanted, prompt: prompt() })) {
    void dragged?.putBack();
    return;
  }
  button.removeAttribute(MARK);
  const place = pile && pileNumbered(pile);
  const lifted = dragged ?? (place ? new Lifted(button) : undefined);
  if (place) lifted?.flyTo(place, THROW_MS);
  unanswered.push({ card, pile, lifted, fitted: pilesFor(button).some((each) => each === pile) });
}

/** Hammering at a card that has just been refused would only run into the socket's limit. */
function isRepeat(button: HTMLButtonElement): boolean {
  if (isLifted(button) || unanswered.some(({ card }) => card === button.value)) return true;
  return button.hasAttribute(MARK) && pilesFor(button).length === 0 && !unanswered.some(({ pile }) => pile);
}

/** Where the picture of a card that I have played is now. */
export function whereSent(card: string): DOMRect | undefined {
  return unanswered.find((sent) => sent.card === card)?.lifted?.box;
}

export function followAnswers(): void {
  aroundSwaps(lastNotice, (before) => {
    const taken = unanswered.filter(({ card }) => stage() !== 'racing' || !handCard(card));
    for (const { lifted } of taken) lifted?.remove();
    unanswered = unanswered.filter((sent) => !taken.includes(sent));
    const refused = [undefined, before].includes(lastNotice()) ? undefined : unanswered.shift();
    if (refused) void showRefused(refused);
  });
  // The next snapshot says what became of them.
  onHtmx('ws:before:connection', () => {
    for (const { lifted } of unanswered.splice(0)) lifted?.remove();
  });
}

async function showRefused({ card, lifted, fitted }: Sent): Promise<void> {
  if (fitted) excuseHand();
  play(REFUSED);
  await lifted?.putBack();
  const button = handCard(card);
  button?.setAttribute(MARK, '');
  setTimeout(() => button?.removeAttribute(MARK), REFUSED_MS);
}
