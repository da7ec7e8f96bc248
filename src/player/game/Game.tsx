import './game.css';
import { useEffect, useMemo, type CSSProperties, type ReactElement } from 'react';
import {
  dataUrlOf,
  isDark,
  paletteOf,
  type Palette,
  type Theme,
  type WholeLook,
} from '../../core/pack/look.ts';
import { DressContext, type Dress } from '../../kit/ui/dress.ts';
import { PlayableKindsContext } from '../session/playable-kinds.ts';
import { Campaign } from './Campaign.tsx';
import type { GameSetting } from './context.ts';
import { Loading } from './Loading.tsx';
import { loadCatalog } from './pack-files.ts';

const fontName = 'Levelproof brand';
const noLook: WholeLook = {};

/** A page and the designer's preview carry their files, and a shell serves them. */
export const assetAddress = (look: WholeLook, path?: string): string | undefined =>
  path && (look.files ? dataUrlOf(look, path) : encodeURI(path));

/** The game in its brand's look. It fills its parent, and styles nothing outside itself. */
export function Game({ theme, ...setting }: GameSetting & { theme: Theme }): ReactElement {
  const look = (setting.brand.look as WholeLook | undefined) ?? noLook;
  const dress = useMemo((): Dress => {
    const places: Record<string, string | undefined> = { ...look.artwork, logo: look.logo };
    const addresses = new Map(
      Object.entries(places).map(([place, path]) => [place, assetAddress(look, path)]),
    );
    return {
      language: look.language,
      words: look.words,
      artworkAt: (place) => addresses.get(place),
    };
  }, [look]);
  const font = useMemo(() => assetAddress(look, look.font), [look]);
  useEffect(() => {
    if (!font) return;
    const face = new FontFace(fontName, `url(${JSON.stringify(font)})`, { display: 'swap' });
    document.fonts.add(face);
    return () => void document.fonts.delete(face);
  }, [font]);
  const palette = paletteOf(look, theme);
  const style = {
    colorScheme: theme,
    ...(font && { fontFamily: `'${fontName}', system-ui, sans-serif` }),
    ...(palette && styleOf(palette)),
  };
  return (
    <div className="game" lang={look.language ?? 'en'} style={style}>
      <DressContext value={dress}>
        <PlayableKindsContext value={setting.kinds}>
          <Loading load={() => loadCatalog(setting.read)}>
            {(catalog) => <Campaign {...setting} catalog={catalog} />}
          </Loading>
        </PlayableKindsContext>
      </DressContext>
    </div>
  );
}

/** Boards and warnings take the scheme that suits the background, so that they stay readable on it. */
function styleOf({ background, surface, text, accent }: Palette): CSSProperties {
  const tinted = (ink: string, share: number, paper: string): string =>
    `color-mix(in srgb, ${ink} ${share}%, ${paper})`;
  return {
    colorScheme: isDark(background) ? 'dark' : 'light',
    '--canvas': background,
    '--surface': surface,
    '--raised': surface,
    '--sunken': tinted(text, 5, background),
    '--hover': tinted(text, 6, surface),
    '--line': tinted(text, 13, surface),
    '--line-strong': tinted(text, 24, surface),
    '--text': text,
    '--text-soft': tinted(text, 88, background),
    '--accent': accent,
    '--accent-fill': accent,
    '--on-accent': isDark(accent) ? '#fff' : '#000',
    '--accent-wash': tinted(accent, 10, surface),
  } as CSSProperties;
}
