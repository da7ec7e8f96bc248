import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import {
  dataUrlOf,
  extensionsOf,
  lookFaultsOf,
  usualPalettes,
  type Theme,
} from '../../core/pack/look.ts';
import type { Pack } from '../../core/pack/settings.ts';
import { registry } from '../../kinds/index.ts';
import { playViewNamed } from '../../kinds/play-views.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { capitalised } from '../../kit/words.ts';
import { useKindsOf } from '../state/kinds.ts';
import { finishEdit } from '../state/work.ts';
import { assetAt, editLook, takeAsset, withAsset } from './look-edits.ts';

export function LookPanel({ pack, theme }: { pack: Pack; theme: Theme }): ReactElement {
  const look = pack.look ?? {};
  const artwork = useKindsOf(pack).flatMap((kind) => playViewNamed(kind).artwork ?? []);
  const palette = look.colours?.[theme] ?? usualPalettes[theme];
  const paint = (name: string, shade: string): void =>
    editLook(
      'Change colours',
      pack.id,
      (now) => ({ ...now, colours: { ...now.colours, [theme]: { ...palette, [name]: shade } } }),
      theme + name,
    );
  return (
    <div className="side-panel set-up" tabIndex={0} role="group" aria-label="Look">
      <section>
        <h2 className="heading">Pictures and font</h2>
        {['logo', 'icon', 'title', ...artwork, 'font'].map((place) => (
          <Asset key={place} pack={pack} place={place} />
        ))}
      </section>
      <section>
        <h2 className="heading">Colours in the {theme} theme</h2>
        {Object.entries(palette).map(([name, shade]) => (
          <label key={name} className="set-up-row">
            <span>{capitalised(name)}</span>
            <input
              type="color"
              value={shade}
              onChange={({ target }) => paint(name, target.value)}
            />
          </label>
        ))}
        {look.colours?.[theme] && (
          <Button
            className="link"
            onPress={() =>
              editLook('Usual colours', pack.id, (now) => ({
                ...now,
                colours: { ...now.colours, [theme]: undefined },
              }))
            }
          >
            Drop these colours
          </Button>
        )}
        <p className="muted">If only one theme has colours of yours, they serve for both.</p>
        {lookFaultsOf(look).map((fault) => (
          <p key={fault} className="field-error" role="alert">
            {fault}
          </p>
        ))}
      </section>
    </div>
  );
}

function Asset({ pack, place }: { pack: Pack; place: string }): ReactElement {
  const look = pack.look ?? {};
  const path = assetAt(look, place);
  const sort = place === 'font' ? 'font' : 'image';
  const label =
    place === 'title'
      ? 'Title picture'
      : capitalised(place.replace(/(.*)\./, (_, kind) => `${registry.kindNamed(kind).label}: `));
  return (
    <div className="set-up-row look-asset" role="group" aria-label={label}>
      <span>{label}</span>
      {path && sort === 'image' && <img src={dataUrlOf(look, path)} alt="" />}
      <FileTrigger
        acceptedFileTypes={extensionsOf(sort).map((extension) => `.${extension}`)}
        onSelect={(files) =>
          files?.[0] && void finishEdit(() => takeAsset(pack.id, place, files[0]))
        }
      >
        <Button className="button small">{path ? 'Replace…' : 'Choose…'}</Button>
      </FileTrigger>
      <IconButton
        icon={X}
        label={`Remove: ${label}`}
        isDisabled={!path}
        onPress={() => editLook(`Remove the ${place}`, pack.id, (now) => withAsset(now, place))}
      />
    </div>
  );
}
