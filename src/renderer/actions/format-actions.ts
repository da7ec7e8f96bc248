import { jsonFormatOf } from '../../core/formats/json.ts';
import { registry } from '../../kinds/index.ts';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { copyLevel, saveLevel, savePicture } from '../state/exporting.ts';

/** "Copy as" and "Save as" for each format that the open level's kind writes. */
export function useFormatActions(): void {
  const kind = useCatalogue((state) => levelOf(state)?.kind);
  const formats =
    kind === undefined ? [] : [jsonFormatOf(registry), ...registry.kindNamed(kind).formats];
  useActions(
    (['svg', 'png'] as const).flatMap((format) =>
      [false, true].map((withSolution): Action => ({
        id: `picture.${format}.${withSolution}`,
        label: `Save ${withSolution ? 'solution' : 'level'} as ${format.toUpperCase()} picture…`,
        menu: 'File',
        section: 5,
        enabled: kind !== undefined,
        run: () => savePicture(format, withSolution),
      })),
    ),
  );
  useActions(
    formats
      .filter(({ write }) => write !== undefined)
      .flatMap((format): Action[] => [
        {
          id: `copy.${format.name}`,
          label: `Copy as ${format.label}`,
          menu: 'Edit',
          section: 3,
          keys: format === jsonFormatOf(registry) ? ['Mod+Shift+C'] : undefined,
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
