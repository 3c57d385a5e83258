import { all } from '../dom.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

const { lang } = document.documentElement;
/** The page's language, with the habits of the visitor's country where the browser names one. */
const withCountry = new RegExp(`^${lang}-[A-Z]{2}$`, 'i');
const locale = navigator.languages.find((tag) => withCountry.test(tag)) ?? (lang === 'en' ? 'en-GB' : lang);

const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });

/** The server writes times in UTC, since it cannot know where the visitor is. */
export function showLocalDates(): void {
  for (const time of all<HTMLTimeElement>('time[datetime]')) time.textContent = worded(new Date(time.dateTime));
}

function worded(date: Date): string {
  const now = new Date();
  const days = Math.round((midnightOf(date) - midnightOf(now)) / DAY_MS);
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  const day =
    days === 0 || days === -1
      ? new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(days, 'day')
      : date.toLocaleDateString(locale, { day: 'numeric', month: 'short', year });
  return `${day} ${clock.format(date)}`;
}

function midnightOf(date: Date): number {
  return new Date(date).setHours(0, 0, 0, 0);
}

showLocalDates();
// "Today" does not last the night in a tab that is left open.
document.addEventListener('visibilitychange', showLocalDates);
