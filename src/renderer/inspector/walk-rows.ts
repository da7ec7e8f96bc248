import type { Step } from '../../kit/analysis.ts';
import type { WalkPath } from '../../kit/ui/editor/walk.ts';

export interface WalkRow {
  id: string;
  path: WalkPath;
  is: 'step' | 'split' | 'assumption' | 'contradiction';
  depth: number;
  number?: number;
  name: string;
  text: string;
}

/** The walk as a flat list, in which only the case splits on the way to `selected` are opened. */
export function rowsOf(
  steps: readonly Step[],
  selected: WalkPath | null,
  parent: WalkPath = [],
): WalkRow[] {
  const depth = parent.length / 2;
  const row = (path: WalkPath, rest: Omit<WalkRow, 'id' | 'path'>): WalkRow => ({
    id: path.join('.'),
    path,
    ...rest,
  });
  return steps.flatMap(({ name, text, choices, branches = [] }, index) => {
    const path = [...parent, index];
    const heading = choices > 1 ? `${name} · ${choices} choices` : name;
    const number = depth === 0 ? index + 1 : undefined;
    const is = branches.length > 0 ? 'split' : 'step';
    const rows = [row(path, { is, depth, number, name: heading, text })];
    if (!path.every((part, place) => selected?.[place] === part)) return rows;
    branches.forEach(({ text, steps, contradiction }, branchIndex) => {
      const inside = [...path, branchIndex];
      const name = `Case ${branchIndex + 1}`;
      rows.push(row(inside, { is: 'assumption', depth: depth + 1, name, text }));
      rows.push(...rowsOf(steps, selected, inside));
      if (!contradiction) return;
      rows.push(
        row([...inside, steps.length], {
          is: 'contradiction',
          depth: depth + 1,
          name: contradiction.name,
          text: contradiction.text,
        }),
      );
    });
    return rows;
  });
}
