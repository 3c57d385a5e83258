import { all, aroundSwaps, first } from '../dom.ts';

/** A field that was once touched ignores its attributes, so a morph alone would leave it as it was. */
export function followLobby(): void {
  aroundSwaps(
    () => all('[data-seat]').length,
    (seated) => {
      first<HTMLFormElement>('#set-options')?.reset();
      if (all('[data-seat]').length > seated) first<HTMLFormElement>('#add-player')?.reset();
    },
  );
}
