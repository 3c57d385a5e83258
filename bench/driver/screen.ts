import type { Random } from '../../src/core/random.ts';

export type Move =
  | { readonly event: 'play_card'; readonly card: string; readonly prompt: string }
  | { readonly event: 'pass' | 'ready'; readonly prompt: string };

const REGION = ' hx-swap-oob=';
const CARD_BUTTON = /name="card" value="(\w\w)"([^>]*)>/g;

/** What a page would show, read from its hooks by string matching: a parser would cost more than the server does. */
export class Screen {
  phase = '';
  deal = '';
  turn = '';
  /** The markup of the cards in the middle. */
  centre = '';
  prompt: string | undefined;
  isPaused = false;
  /** The markup of what the table is deciding. */
  strip = '';
  #hand = '';

  read(frame: string): void {
    this.phase = attribute(frame, 'data-phase="') ?? this.phase;
    const identity = restOfRegion(frame, 'data-phase="');
    if (identity) this.isPaused = identity.includes('data-paused');
    this.strip = restOfRegion(frame, 'id="strip"') ?? this.strip;
    this.deal = attribute(frame, 'data-deal="') ?? this.deal;
    this.turn = attribute(frame, 'data-turn="') ?? this.turn;
    this.centre = restOfRegion(frame, 'data-centre') ?? this.centre;
    this.#hand = this.phase === 'finished' ? '' : (restOfRegion(frame, 'id="hand"') ?? this.#hand);
    this.prompt = attribute(this.#hand, 'name="prompt" value="');
  }

  get cards(): string[] {
    return Array.from(this.#hand.matchAll(CARD_BUTTON), ([, card]) => card as string);
  }

  get legalCards(): string[] {
    const lit = [...this.#hand.matchAll(CARD_BUTTON)].filter(([, , rest]) => !rest?.includes('aria-disabled="true"'));
    return lit.map(([, card]) => card as string);
  }

  chooseMove(random: Random): Move | undefined {
    const { prompt } = this;
    if (!prompt) return undefined;
    if (!this.turn) return { event: 'ready', prompt };
    if (this.#hand.includes('value="pass"')) return { event: 'pass', prompt };
    const legal = this.legalCards;
    const card = legal[random(legal.length)];
    if (!card) throw new Error(`Prompt ${prompt} offers no move`);
    return { event: 'play_card', card, prompt };
  }

  hasInCentre(card: string): boolean {
    return this.centre.includes(`data-card="${card}"`);
  }
}

export function isRefusal(frame: string): boolean {
  return frame.includes('role="alert"');
}

function attribute(html: string, opening: string): string | undefined {
  const at = html.indexOf(opening);
  return at < 0 ? undefined : html.slice(at + opening.length, html.indexOf('"', at + opening.length));
}

function restOfRegion(frame: string, hook: string): string | undefined {
  const start = frame.indexOf(hook);
  if (start < 0) return undefined;
  const next = frame.indexOf(REGION, frame.indexOf('>', start));
  return frame.slice(start, next < 0 ? undefined : frame.lastIndexOf('<', next));
}
