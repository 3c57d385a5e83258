import type { TestSite } from '../support/site.ts';

const ERROR_LEVEL = 50;

export function errorsOf({ logs }: TestSite): string[] {
  return logs.filter((line) => JSON.parse(line).level >= ERROR_LEVEL);
}
