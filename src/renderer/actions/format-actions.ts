import { jsonFormat } from '../../engine/formats/json.ts';
import { kindNamed } from '../../engine/registry.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { copyLevel, saveLevel } from '../state/transfer.ts';
import { useActions, type Action } from './action.ts';

/** "Copy as" and "Save as" for each format that the open level's kind writes. */
export function useFormatActions(): void {
  const kind = useCatalogue((state) => levelOf(state)?.kind);
  const formats = kind === undefined ? [] : [jsonFormat, ...kindNamed(kind).formats];
  useActions(
    formats
      .filter(({ write }) => write !== undefined)
      .flatMap((format): Action[] => [
        {
          id: `copy.${format.name}`,
          label: `Copy as ${format.label}`,
          menu: 'Edit',
          section: 3,
          keys: format === jsonFormat ? ['Mod+Shift+C'] : undefined,
          run: () => copyLevel(format),
        },
        {
          id: `save.${format.name}`,
          label: `Save level as ${format.label}…`,
          menu: 'File',
          section: 4,
          run: () => saveLevel(format),
        },
      ]),
  );
}
