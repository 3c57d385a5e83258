import { all, first } from './dom.ts';

const SWITCH = 'notify';
const ANNOUNCED = 'announced-turns';
const TURNS_REMEMBERED = 100;
/** Long enough for what one tab has stored to reach the others. */
const HOLD_MS = 5000;

export interface Turn {
  readonly code: string;
  readonly prompt: string;
  readonly title: string;
  readonly body: string;
}

type Obstacle = 'insecure' | 'unsupported' | 'denied' | 'unanswered';

export function notifies(): boolean {
  return localStorage.getItem(SWITCH) === 'on' && !obstacle() && Notification.permission === 'granted';
}

/** Works the page's switch. The browser is asked for permission only when someone ticks it. */
export function offerNotifications(): void {
  const box = first<HTMLInputElement>('[data-notify]');
  box?.addEventListener('change', async () => {
    const wanted = box.checked;
    const granted = wanted && !obstacle() && (await Notification.requestPermission()) === 'granted';
    localStorage.setItem(SWITCH, granted ? 'on' : 'off');
    showSwitch(wanted && !granted ? 'unanswered' : undefined);
  });
  showSwitch();
  // Another tab may have changed the switch, or the browser's own settings the permission.
  window.addEventListener('storage', ({ key }) => key === SWITCH && showSwitch());
  document.addEventListener('visibilitychange', () => showSwitch());
}

/** The first tab to learn of a turn answers for them all: `aloud` with a notification, or else by having shown it. */
export async function announce(turn: Turn, aloud: boolean): Promise<void> {
  const tag = `${turn.code} ${turn.prompt}`;
  if (!notifies() || announced().includes(tag)) return;
  await navigator.locks.request(tag, { ifAvailable: true }, async (lock) => {
    if (!lock || announced().includes(tag)) return;
    localStorage.setItem(ANNOUNCED, [tag, ...announced()].slice(0, TURNS_REMEMBERED).join('\n'));
    if (aloud) show(turn, tag);
    await new Promise((resolve) => setTimeout(resolve, HOLD_MS));
  });
}

function announced(): string[] {
  return localStorage.getItem(ANNOUNCED)?.split('\n') ?? [];
}

function show({ code, title, body }: Turn, tag: string): void {
  const icon = first<HTMLLinkElement>('link[rel=apple-touch-icon]')?.href ?? '';
  const notification = new Notification(title, { body, tag, icon });
  notification.addEventListener('click', () => {
    notification.close();
    window.focus();
    if (!location.pathname.startsWith(`/m/${code}`)) location.assign(`/m/${code}`);
  });
}

function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  // Chromium on Android has the class, but its constructor throws: there only a service worker may notify.
  const isAndroidChromium = 'userAgentData' in navigator && navigator.userAgent.includes('Android');
  if (!('Notification' in window && 'locks' in navigator) || isAndroidChromium) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

function showSwitch(otherwise?: Obstacle): void {
  const reason = obstacle() ?? otherwise;
  for (const box of all<HTMLInputElement>('[data-notify]')) {
    box.checked = notifies();
    box.disabled = reason === 'insecure' || reason === 'unsupported';
  }
  for (const note of all('[data-obstacle]')) note.hidden = note.dataset.obstacle !== reason;
}
