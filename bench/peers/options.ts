import { InvalidArgumentError } from 'commander';

export function listOf<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) => [...new Set(text.split(',').map((item) => parse(item.trim())))];
}

export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((each) => each === text);
    if (name) return name;
    throw new InvalidArgumentError(`Expected some of ${names.join(', ')}.`);
  };
}
