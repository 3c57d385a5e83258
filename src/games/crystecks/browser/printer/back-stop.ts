/** An entry in the tab's history for something that lies open over a page, so that Back closes it and stays on the page. */
export class BackStop {
  #isWanted = false;
  #isPlaced = false;
  #isRemoving = false;

  constructor(close: () => void) {
    window.addEventListener('popstate', () => {
      const isPlayers = !this.#isRemoving;
      this.#isPlaced = this.#isRemoving = false;
      if (isPlayers) close();
      else this.want(this.#isWanted);
    });
  }

  /** Going back takes a moment, and a wish made meanwhile is met after it. */
  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (this.#isRemoving || isWanted === this.#isPlaced) return;
    this.#isPlaced = isWanted;
    this.#isRemoving = !isWanted;
    if (isWanted) history.pushState(null, '');
    else history.back();
  }
}
