import { closest, first } from '../../../browser/dom.ts';

const nameField = (): HTMLInputElement | undefined => first<HTMLInputElement>('#add-player [name=nickname]');

/** At one keyboard the second player types a name, or none, and Enter does the rest. */
export function quickenLobby(): void {
  if (matchMedia('(pointer: fine)').matches) nameField()?.focus();
  document.addEventListener(
    'submit',
    (event) => {
      const field = closest(event, '#add-player') && nameField();
      if (field && !field.value.trim()) field.value = field.placeholder;
    },
    { capture: true },
  );
}
