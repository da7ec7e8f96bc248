export function studioKindOf(_a: unknown, _b: () => Promise<string>): never {
  throw new Error('TODO20');
}
