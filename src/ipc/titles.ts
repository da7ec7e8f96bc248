/** What the app calls a level. Those with no title are told apart by the end of their id. */
export function titleOf({ title, id }: { title?: string; id?: string }): string {
  return title || (id ? `Untitled ${id.slice(-4)}` : 'Untitled');
}
