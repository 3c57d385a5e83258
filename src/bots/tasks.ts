export type Task =
  | {
      readonly kind: 'move';
      readonly game: string;
      readonly view: unknown;
      readonly level: string;
      readonly seed: number;
      readonly dueAt: number;
    }
  | { readonly kind: 'judge'; readonly game: string; readonly question: unknown };
