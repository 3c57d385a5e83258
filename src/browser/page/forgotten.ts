import { first } from '../dom.ts';

// The Clear-Site-Data header would do nothing over plain HTTP, as on a LAN.
if (first('[data-forgotten]')) {
  localStorage.clear();
  sessionStorage.clear();
}
