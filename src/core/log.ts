/** The part of a structured logger that matches use. */
export interface Log {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
