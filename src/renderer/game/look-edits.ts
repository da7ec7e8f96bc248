import {
  assetFolder,
  assetTypes,
  extensionsOf,
  largestAsset,
  wholeLookSchema,
  withFiles,
  type WholeLook,
} from '../../core/pack/look.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import { listed } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { editPack } from '../state/pack-edits.ts';

/** It goes by the pack as it is now, since reading a file takes a while. */
export function editLook(
  label: string,
  packId: string,
  changed: (look: WholeLook) => WholeLook,
  mergeKey?: string,
): void {
  const pack = useCatalogue.getState().packs.find(({ id }) => id === packId);
  if (!pack) return;
  const next = parseWith(
    wholeLookSchema,
    JSON.parse(JSON.stringify(changed(pack.look ?? {}))),
    `${label} failed`,
  );
  const look = withFiles(next, (path) => next.files?.[path]);
  editPack(label, pack, { look: Object.keys(look).length > 0 ? look : undefined }, mergeKey);
}

const ownPlaces = ['logo', 'icon', 'font'] as const;
const isOwn = (place: string): place is (typeof ownPlaces)[number] =>
  ownPlaces.some((it) => it === place);

export const assetAt = (look: WholeLook, place: string): string | undefined =>
  isOwn(place) ? look[place] : look.artwork?.[place];

export function withAsset(look: WholeLook, place: string, path?: string): WholeLook {
  return isOwn(place)
    ? { ...look, [place]: path }
    : { ...look, artwork: { ...look.artwork, [place]: path as string } };
}

export async function takeAsset(packId: string, place: string, file: File): Promise<void> {
  const extensions = extensionsOf(place === 'font' ? 'font' : 'image');
  const extension = file.name.replace(/.*\./, '').toLowerCase();
  if (!extensions.includes(extension))
    throw new InputError(`${file.name} is not ${listed(extensions, 'or')}.`);
  if (file.size > largestAsset)
    throw new InputError(
      `${file.name} is over ${largestAsset / 1e6} MB. Players would wait for it.`,
    );
  const bytes = await file.arrayBuffer();
  const content = btoa(
    Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''),
  );
  const opening =
    place === 'font'
      ? new FontFace('trial', bytes).load()
      : Object.assign(new Image(), {
          src: `data:${assetTypes[extension]};base64,${content}`,
        }).decode();
  await opening.catch(() => {
    throw new InputError(`${file.name} is damaged, or is not what its name says.`);
  });
  const path = `${assetFolder}/${place}.${extension}`;
  editLook(`Set the ${place}`, packId, (look) => ({
    ...withAsset(look, place, path),
    files: { ...look.files, [path]: content },
  }));
}
