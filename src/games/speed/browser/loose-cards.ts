import { fly, middleOf, reducedMotion } from '../../../browser/table/flight.ts';
import { felt, handCard } from './parts.ts';

/** `data-local` attributes survive a morph. */
const OUT = 'data-local-out';

/** No frame touches this layer, so a card on it stays where it is whatever the opponent does. */
const layer = document.createElement('div');
layer.id = 'loose';
layer.ariaHidden = 'true';
felt.append(layer);

export function addLooseCard(card: string): HTMLElement {
  const picture = document.createElement('i');
  picture.dataset.card = card;
  return layer.appendChild(picture);
}

/** A card of mine that has left its slot, and not yet the hand: it is being dragged, or the server has yet to answer. */
export class Lifted {
  readonly card: string;
  readonly #button: HTMLElement;
  readonly #picture: HTMLElement;

  constructor(button: HTMLButtonElement) {
    this.card = button.value;
    this.#button = button;
    this.#picture = addLooseCard(this.card);
    button.setAttribute(OUT, this.card);
    this.moveTo(...middleOf(this.#home));
  }

  get box(): DOMRect {
    return this.#picture.getBoundingClientRect();
  }

  get #home(): DOMRect {
    return (this.#button.parentElement ?? this.#button).getBoundingClientRect();
  }

  moveTo(x: number, y: number): void {
    const origin = felt.getBoundingClientRect();
    this.#picture.style.transform = `translate(${x - origin.x}px, ${y - origin.y}px)`;
  }

  flyTo(place: Element, ms: number): void {
    const from = this.box;
    this.moveTo(...middleOf(place.getBoundingClientRect()));
    if (!reducedMotion.matches) fly(this.#picture, from, 0, ms);
  }

  /** It first ends any flight, so that even an instant refusal is seen to go out and come back. */
  async putBack(): Promise<void> {
    await Promise.allSettled(this.#picture.getAnimations().map(({ finished }) => finished));
    const from = this.box;
    this.remove();
    const button = handCard(this.card);
    if (button && !reducedMotion.matches) fly(button, from, 0);
  }

  remove(): void {
    this.#picture.remove();
    if (this.#button.getAttribute(OUT) === this.card) this.#button.removeAttribute(OUT);
  }
}

export function isLifted(button: HTMLElement): boolean {
  return button.hasAttribute(OUT);
}
