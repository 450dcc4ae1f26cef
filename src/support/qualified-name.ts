export interface QualifiedName {
  readonly scope: string | undefined;
  readonly name: string;
}

/** The parts of `Name` or `Class::Name`. A namespace before the class is dropped. */
export function splitName(written: string): QualifiedName {
  const [name = "", scope] = written.split("::").reverse();
  return { scope, name };
}
