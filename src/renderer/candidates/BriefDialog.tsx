import { isNil, omitBy } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { mostGenerated } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { tiers } from '../../kit/analysis.ts';
import { zones } from '../../kit/design/brief.ts';
import type { Level } from '../../kit/level.ts';
import { Check } from '../../kit/ui/controls/Check.tsx';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { newSeed, SeedInput } from '../../kit/ui/controls/SeedInput.tsx';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { selectionOf, useShaping } from '../../kit/ui/editor/shaping.ts';
import { capitalised, counted } from '../../kit/words.ts';
import { makeTutorial, searchLevels, type SearchRequest } from '../state/candidates.ts';
import { currentLevel } from '../state/catalogue.ts';
import { generatingKinds } from '../state/kinds.ts';
import { Choose } from '../ui/Choose.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';
import { OptionFields, usualValueOf, type OptionValue } from './OptionFields.tsx';

type Wishes = Pick<SearchRequest, 'tier' | 'needs' | 'atMost' | 'where' | 'symmetry' | 'unique'>;
interface Form {
  wishes: Wishes;
  values: Record<string, OptionValue>;
}

const symmetryOptions = [
  ['mirror', 'Mirrored left to right'],
  ['rotate', 'Rotational'],
] as const;
const optionsOf = (names: readonly string[]): [string, string][] =>
  names.map((name) => [name, capitalised(name)]);

/** A brief is mostly asked for again with one thing changed. */
const lastForms = new Map<string, Form>();

export const GenerateDialog = (): ReactElement => <BriefDialog />;
export const CompleteDialog = (): ReactElement => <BriefDialog from={currentLevel()} />;

function BriefDialog({ from }: { from?: Level }): ReactElement {
  const [kind, setKind] = useState(
    from?.kind ??
      (generatingKinds().find(({ name }) => name === currentLevel()?.kind) ?? registry.kinds[0])
        .name,
  );
  const [forms, setForms] = useState(() => new Map(lastForms));
  const [count, setCount] = useState(5);
  const [seed, setSeed] = useState(newSeed);
  const { generatorOptions, design } = registry.kindNamed(kind);
  const options = generatorOptions.filter(({ only }) => only !== (from ? 'fresh' : 'from'));
  const isOptional = (option: (typeof options)[number]): boolean => !!from || !!option.isOptional;
  const formKey = `${kind} ${from?.id}`;
  const usual = options.filter((it) => !isOptional(it)).map((it) => [it.name, usualValueOf(it)]);
  const form: Form = forms.get(formKey) ?? { wishes: {}, values: Object.fromEntries(usual) };
  const { wishes, values } = form;
  const change = (part: Partial<Form>): void =>
    setForms(new Map(forms).set(formKey, { ...form, ...part }));
  const choose = (
    field: keyof Wishes,
    label: string,
    choices: readonly (readonly [string, string])[],
  ): ReactElement => (
    <Choose
      label={label}
      value={wishes[field] as string | undefined}
      options={choices}
      onChange={(value) => change({ wishes: { ...wishes, [field]: value } })}
    />
  );
  const techniques = optionsOf(design.techniques.map(({ name }) => name));

  function search(): void {
    lastForms.set(formKey, form);
    const where = wishes.needs && wishes.where;
    const chosen = omitBy(values, isNil) as SearchRequest['options'];
    void searchLevels({ kind, options: chosen, ...wishes, where, from, count, seed });
  }

  return (
    <FormDialog
      title={from ? 'Complete this level' : 'Generate levels'}
      note={`${from ? `${describeKept(from)} ` : ''}Each candidate is proven, and waits in a tray until you keep it.`}
      onSubmit={search}
      submit={
        <Button type="submit" className="button primary">
          Find {counted(count, 'level')}
        </Button>
      }
    >
      {!from && (
        <Segmented
          label="Kind"
          value={kind}
          options={generatingKinds().map(({ name, label }) => [name, label] as const)}
          onChange={setKind}
        />
      )}
      <div className="field-grid">
        {options.map((option) => (
          <OptionFields
            key={`${kind} ${option.name}`}
            option={option}
            isOptional={isOptional(option)}
            value={values[option.name]}
            onChange={(value) => change({ values: { ...values, [option.name]: value } })}
          />
        ))}
      </div>
      <div className="field-grid">
        {choose('tier', 'Tier', optionsOf(tiers))}
        {choose(
          'symmetry',
          'Symmetry',
          symmetryOptions.filter(([name]) => design.symmetries?.includes(name) ?? true),
        )}
        {choose('needs', 'Must need', techniques)}
        {choose('atMost', 'Nothing harder than', techniques)}
        {wishes.needs &&
          choose('where', 'Where it first comes', [...selectedPlace(from), ...optionsOf(zones)])}
        <div className="wide">
          <Check
            label="Exactly one solution"
            value={wishes.unique ?? false}
            onChange={(unique) => change({ wishes: { ...wishes, unique } })}
          />
        </div>
        <NumberInput label="Levels" value={count} min={1} max={mostGenerated} onChange={setCount} />
        <SeedInput value={seed} onChange={setSeed} />
      </div>
      {!from && (
        <Button
          className="link"
          onPress={() => {
            closeDialog();
            void makeTutorial(kind);
          }}
        >
          Make a tutorial instead: one small level for each technique
        </Button>
      )}
    </FormDialog>
  );
}

function describeKept(level: Level): string {
  const { design } = registry.kindNamed(level.kind);
  return design.lockedValuesOf(level).length > 0
    ? 'What is locked stays, and the rest is searched.'
    : `Nothing is locked, so the ${design.keptUnlocked} will stay.`;
}

function selectedPlace(level: Level | undefined): [string, string][] {
  const area = selectionOf(useShaping.getState());
  if (!level || !area) return [];
  const top = area.top - registry.kindNamed(level.kind).design.frameOf(level).top;
  const corners = [
    Math.max(top, 0) + 1,
    area.left + 1,
    Math.max(top + area.height, 1),
    area.left + area.width,
  ];
  return [[`${corners.slice(0, 2)}-${corners.slice(2)}`, 'The selection']];
}
