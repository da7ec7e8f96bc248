/** A studio's tools, as any editor offers and applies them. */
import { difference } from 'es-toolkit';
import { Pencil } from 'lucide-react';
import type { OwnTool, Stroke } from '../../controls.ts';
import { InputError } from '../../errors.ts';
import type { PuzzleKind } from '../../kind.ts';
import { parseWith, type Level } from '../../level.ts';
import { CellIcon } from '../art/ArtView.tsx';
import type { Tool } from './ToolBar.tsx';

export interface StrokeTool<L extends Level = Level> extends Tool {
  /** A move within a cell changes nothing. */
  isByCells?: boolean;
  /** The level after the stroke. Throws an `InputError` that says why there is none. */
  edit(level: L, stroke: Stroke): L;
}

export type Unkeyed<T extends Tool> = Omit<T, 'name' | 'key'> & { key?: string };

export function strokeToolOf<L extends Level>(
  { schema, gameFields }: Pick<PuzzleKind<L>, 'schema' | 'gameFields'>,
  { name, advice, art, use: effectOf }: OwnTool,
): Unkeyed<StrokeTool<L>> {
  return {
    label: name,
    advice,
    icon: art ? <CellIcon art={art} /> : <Pencil size={15} aria-hidden />,
    edit(level, stroke) {
      const edited = { ...level, ...effectOf(stroke, structuredClone(level)), id: level.id };
      const [stray] = difference(Object.keys(edited), [...Object.keys(level), ...gameFields, 'id']);
      if (stray) throw new InputError(`${name} gave "${stray}", which is no field of the puzzle.`);
      parseWith(schema, edited, `${name} cannot do that`);
      return edited;
    },
  };
}

/** Those that no other shortcut of an editor takes. */
const freeKeys = 'ABCDEGHIJKLNOSTUYZ';

/** Each tool gets the first free letter of its label, and else any that is left. */
export function keyed<T extends Tool>(tools: readonly Unkeyed<T>[]): T[] {
  const taken = new Set(tools.map(({ key }) => key));
  return tools.map((tool, index) => {
    const letters = [...tool.label.toUpperCase(), ...freeKeys].filter((it) =>
      freeKeys.includes(it),
    );
    const key =
      tool.key ?? [...letters, ...letters.map((it) => `Shift+${it}`)].find((it) => !taken.has(it));
    taken.add(key);
    return { ...tool, name: `own-${index}`, key: key ?? '' } as T;
  });
}
