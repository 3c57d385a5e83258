const TOKEN = /<(\/?)([a-z][\w-]*)((?:"[^"]*"|[^>"])*)>|<![^>]*>|([^<]+)/g;
const ATTRIBUTE = /([^\s=/]+)(?:="([^"]*)")?/g;
const VOID_TAGS = ['input', 'img', 'meta', 'link', 'br', 'hr'];
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

/** Just enough of a DOM to read our own pages. It knows double-quoted attributes only, as the interface promises. */
export class Markup {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: (Markup | string)[];

  constructor(tag: string, attributes: Record<string, string>, children: (Markup | string)[] = []) {
    this.tag = tag;
    this.attributes = attributes;
    this.children = children;
  }

  get text(): string {
    return this.children.map((child) => (typeof child === 'string' ? child : child.text)).join('');
  }

  get elements(): Markup[] {
    return this.children.filter((child) => typeof child !== 'string');
  }

  /** Takes `tag`, `#id`, `[name]` and `[name=value]`, joined or with spaces for descendants. */
  all(selector: string): Markup[] {
    return selector.split(' ').reduce<Markup[]>(
      (scopes, simple) => {
        const found = new Set<Markup>();
        const matches = matcherFor(simple);
        const visit = (element: Markup): void => {
          for (const child of element.elements) {
            if (matches(child)) found.add(child);
            visit(child);
          }
        };
        scopes.forEach(visit);
        return [...found];
      },
      [this],
    );
  }

  has(selector: string): boolean {
    return this.all(selector).length > 0;
  }

  textOf(selector: string): string | undefined {
    return this.all(selector)[0]?.text.trim();
  }

  values(selector: string, attribute = 'value'): string[] {
    return this.all(selector).flatMap(({ attributes }) => attributes[attribute] ?? []);
  }

  /** The value of the page's one `data-NAME` hook. */
  hook(name: string): string | undefined {
    const values = this.values(`[data-${name}]`, `data-${name}`);
    if (values.length > 1) throw new Error(`data-${name} appears ${values.length} times`);
    return values[0];
  }
}

export function parseMarkup(html: string): Markup {
  const root = new Markup('', {});
  const open = [root];
  for (const [, closing, tag, rest = '', text] of html.matchAll(TOKEN)) {
    if (text) open.at(-1)?.children.push(unescaped(text));
    if (!tag) continue;
    if (closing) {
      if (open.pop()?.tag !== tag) throw new Error(`</${tag}> closes nothing`);
      continue;
    }
    const attributes = Array.from(rest.matchAll(ATTRIBUTE), ([, name, value = '']) => [name, unescaped(value)]);
    const element = new Markup(tag, Object.fromEntries(attributes));
    open.at(-1)?.children.push(element);
    if (!VOID_TAGS.includes(tag) && !rest.endsWith('/')) open.push(element);
  }
  if (open.length > 1) throw new Error(`<${open.at(-1)?.tag}> is never closed`);
  return root;
}

function matcherFor(selector: string): (element: Markup) => boolean {
  const bracketed = selector.replace(/#([\w-]+)/, '[id=$1]');
  const [wanted] = bracketed.split('[');
  const conditions = [...bracketed.matchAll(/\[([^=\]]+)(?:=([^\]]*))?\]/g)];
  return ({ tag, attributes }) =>
    (!wanted || tag === wanted) &&
    conditions.every(([, name = '', value]) => (value === undefined ? name in attributes : attributes[name] === value));
}

function unescaped(text: string): string {
  return text.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
