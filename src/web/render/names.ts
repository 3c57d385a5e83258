/** A narrow column still shows this much of a name, so names that part sooner need no help. */
const ALWAYS_SHOWN = 3;
const SHORT_LENGTH = 10;

const segmenter = new Intl.Segmenter();

/** A name cut where it parts from the one most like it. With none like it, the second part is empty. */
export function partedName(name: string, names: readonly string[]): [alike: string, own: string] {
  const rivals = names.filter((other) => other !== name && other.startsWith(name.slice(0, ALWAYS_SHOWN)));
  if (rivals.length === 0) return [name, ''];
  const letters = lettersOf(name);
  const shared = Math.max(...rivals.map((other) => sharedLength(letters, lettersOf(other))));
  const parting = Math.min(shared, letters.length - 1);
  const word = letters.lastIndexOf(' ', parting) + 1;
  const cut = word > 0 && parting - word < ALWAYS_SHOWN ? word : parting;
  return [letters.slice(0, cut).join(''), letters.slice(cut).join('')];
}

/** For a drawing, whose text no style can cut. */
export function shortenedName(name: string, names: readonly string[]): string {
  if (lettersOf(name).length <= SHORT_LENGTH) return name;
  const [alike, own] = partedName(name, names).map(lettersOf) as [string[], string[]];
  const end = own.slice(0, ALWAYS_SHOWN + 1);
  const start = alike.slice(0, SHORT_LENGTH - 1 - end.length).join('');
  return `${start.trimEnd()}…${end.join('')}`;
}

function lettersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function sharedLength(letters: readonly string[], others: readonly string[]): number {
  const differing = letters.findIndex((letter, index) => letter !== others[index]);
  return differing < 0 ? letters.length : differing;
}
