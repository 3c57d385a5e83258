// Choosing a language loads the page anew, which would empty a nickname that is typed and not yet sent.
import { first } from '../dom.ts';

const STORED = 'typed-nickname';
const field = first<HTMLInputElement>('[autocomplete=nickname]');

if (field) {
  const typed = sessionStorage.getItem(STORED);
  if (typed) field.value = typed;
  sessionStorage.removeItem(STORED);
  first('.languages')?.addEventListener('submit', () => sessionStorage.setItem(STORED, field.value));
}
