import { closest } from '../dom.ts';

// A door is one form with several buttons. Enter in a field would press the first, whatever part the field is in.
document.addEventListener('keydown', (event) => {
  const field = closest<HTMLInputElement>(event, '.door :is(.alone, .join) input');
  if (event.key !== 'Enter' || event.isComposing || !field) return;
  event.preventDefault();
  field.form?.requestSubmit(field.closest('.alone, .join')?.querySelector('button'));
});
