import { useState, type ReactElement } from 'react';
import { Button, Input, Label, Radio, RadioGroup, TextField } from 'react-aria-components';
import { create } from 'zustand';
import type { ExportTarget } from '../../ipc/packs.ts';
import { SegmentedField } from '../../kit/ui/controls/Segmented.tsx';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { exportPack } from '../state/exporting.ts';
import { useQuery } from '../state/query.ts';
import { useWindow } from '../state/window.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { ReleaseChanges } from './ReleaseChanges.tsx';
import { ShippedFields } from './ShippedFields.tsx';

const targets: [ExportTarget['type'], name: string, description: string][] = [
  ['data', 'Data', 'JSON files for your own game to load.'],
  ['shell', 'Game', 'A project that builds and runs, with a test that proves every level again.'],
  [
    'html',
    'One web page',
    'A single file that plays offline, for players, or for testers who send their runs back.',
  ],
  ['pdf', 'Book', 'A PDF to print, with the solutions at the back.'],
];

/** The choices stay as they were from one export to the next. */
const useChoices = create(() => ({
  type: 'data' as ExportTarget['type'],
  layout: 'indented',
  wrapping: 'folder',
  paper: 'A4' as 'A4' | 'Letter',
  perPage: '4',
  walks: 'same',
}));

function chosenTarget(isForPlayers: boolean): ExportTarget {
  const { type, layout, wrapping, paper, perPage } = useChoices.getState();
  if (type === 'html') return { type, isForPlayers };
  if (type === 'data')
    return { type, isMinified: layout === 'minified', isZipped: wrapping === 'zip' };
  return type === 'pdf' ? { type, paper, perPage: Number(perPage) as 1 | 2 | 4 | 6 } : { type };
}

export function ExportDialog(): ReactElement | null {
  const pack = useCatalogue(packOf);
  const choices = useChoices();
  const audiences = useWindow((state) => state.audiences);
  const [release, setRelease] = useState('');
  const last = useQuery('pack.releases', { packId: pack?.id ?? '?' })?.at(0);
  if (!pack) return null;
  const isForPlayers = audiences[pack.id] === 'players';
  const isRelease = choices.type !== 'pdf' && (choices.type !== 'html' || isForPlayers);
  const wishes = {
    release: isRelease ? release.trim() : '',
    withWalk:
      choices.type === 'data' && choices.walks !== 'same' ? choices.walks === 'shipped' : undefined,
  };
  const choice = (
    name: keyof typeof choices,
    label: string,
    options: Record<string, string>,
  ): ReactElement => (
    <SegmentedField
      label={label}
      value={choices[name]}
      options={Object.entries(options)}
      onChange={(value) => useChoices.setState({ [name]: value })}
    />
  );
  return (
    <FormDialog
      title={`Export “${pack.name}”`}
      note="Every level is proven again from the written files before they are put in place."
      onSubmit={() => void exportPack(pack, chosenTarget(isForPlayers), wishes)}
      submit={
        <Button type="submit" className="button primary">
          Export…
        </Button>
      }
    >
      <RadioGroup
        className="targets"
        aria-label="Export as"
        value={choices.type}
        onChange={(type) => useChoices.setState({ type: type as ExportTarget['type'] })}
      >
        {targets.map(([type, name, description]) => (
          <Radio key={type} value={type}>
            <strong>{name}</strong>
            <span className="muted">{description}</span>
          </Radio>
        ))}
      </RadioGroup>
      <div className="target-options">
        {choices.type === 'data' &&
          choice('layout', 'JSON', { indented: 'Indented', minified: 'Minified' })}
        {choices.type === 'data' &&
          choice('wrapping', 'Write', { folder: 'A folder', zip: 'A zip' })}
        {choices.type === 'data' &&
          choice('walks', 'Walks, for hints', { same: 'As before', none: 'No', shipped: 'Yes' })}
        {choices.type === 'html' && (
          <SegmentedField
            label="For"
            value={isForPlayers ? 'players' : 'testers'}
            options={
              [
                ['testers', 'Testers'],
                ['players', 'Players'],
              ] as const
            }
            onChange={(audience) =>
              useWindow.setState({ audiences: { ...audiences, [pack.id]: audience } })
            }
          />
        )}
        {choices.type === 'pdf' && choice('paper', 'Paper', { A4: 'A4', Letter: 'Letter' })}
        {choices.type === 'pdf' &&
          choice('perPage', 'Puzzles a page', { 1: '1', 2: '2', 4: '4', 6: '6' })}
      </div>
      {choices.type !== 'pdf' && <ShippedFields pack={pack} />}
      {isRelease && (
        <TextField className="field" value={release} maxLength={200} onChange={setRelease}>
          <Label>Name this release</Label>
          <Input className="text-input" placeholder="Such as 1.0, to compare the next one with" />
        </TextField>
      )}
      {isRelease && last && <ReleaseChanges packId={pack.id} release={last} />}
    </FormDialog>
  );
}
