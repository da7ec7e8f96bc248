import { Trash2 } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { blankValues, fieldTypes, isReserved, type Field } from '../../core/pack/field-types.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { Check } from '../../kit/ui/controls/Check.tsx';
import { notify } from '../state/notices.ts';
import { editPack, shipField } from '../state/pack-edits.ts';
import { useQuery } from '../state/query.ts';
import { InlineText } from '../ui/InlineText.tsx';
import { ValueInput } from './FieldInput.tsx';

/** The studio's own typed fields. A new one is private. */
export function FieldsPanel({ pack }: { pack: Pack }): ReactElement {
  const { fields = [], shippedFields = [] } = pack;
  const carried = useQuery('pack.carried', { packId: pack.id }) ?? [];
  const [name, setName] = useState('');
  const [type, setType] = useState<Field['type']>('text');
  const has = (wanted: string): boolean => fields.some((field) => field.name === wanted);
  const add = (field: Field): void => editPack('Add field', pack, { fields: [...fields, field] });
  const put = (field: Field, mergeKey?: string): void =>
    editPack(
      'Change field',
      pack,
      { fields: fields.map((it) => (it.name === field.name ? field : it)) },
      mergeKey,
    );

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = name.trim();
    if (has(typed) || isReserved(registry, typed)) {
      notify({
        tone: 'error',
        title: `Levels already have a field “${typed}”. Choose another name.`,
      });
      return;
    }
    add({
      name: typed,
      type,
      default: blankValues[type],
      ...(type === 'choice' && { choices: ['none'], default: 'none' }),
    });
    setName('');
  }
  function setChoices(field: Field, text: string, mergeKey: string): void {
    const choices = [...new Set(text.split(',').map((it) => it.trim()))].filter(Boolean);
    const kept = choices.find((it) => it === field.default) ?? choices[0];
    if (choices.length > 0) put({ ...field, choices, default: kept }, mergeKey);
  }
  function remove(field: Field): void {
    const others = {
      fields: fields.filter((it) => it !== field),
      shippedFields: shippedFields.filter((it) => it !== field.name),
    };
    editPack('Remove field', pack, others);
  }

  return (
    <section aria-label="Fields">
      <h2 className="heading">Fields</h2>
      {fields.map((field) => (
        <div key={field.name} className="field-card">
          <header>
            <strong>{field.name}</strong> <span className="muted">{field.type}</span>
            <Check
              label="Ships"
              value={shippedFields.includes(field.name)}
              onChange={(is) => shipField(pack, field.name, is)}
            />
            <IconButton
              icon={Trash2}
              label={`Remove the field ${field.name}`}
              onPress={() => remove(field)}
            />
          </header>
          {field.choices && (
            <label>
              Choices
              <InlineText
                label={`Choices of ${field.name}`}
                value={field.choices.join(', ')}
                maxLength={2000}
                onChange={(...typed) => setChoices(field, ...typed)}
              />
            </label>
          )}
          <label>
            Default
            <ValueInput
              field={field}
              label={`Default of ${field.name}`}
              value={field.default}
              onChange={(value, key) => put({ ...field, default: value }, key)}
            />
          </label>
        </div>
      ))}
      <form className="input-row" onSubmit={submit}>
        <input
          className="text-input"
          aria-label="Name of a new field"
          placeholder="New field"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <select
          className="text-input"
          aria-label="Type of the new field"
          value={type}
          onChange={({ target }) => setType(target.value as Field['type'])}
        >
          {fieldTypes.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <Button type="submit" className="button" isDisabled={name.trim() === ''}>
          Add
        </Button>
      </form>
      {carried
        .filter((field) => !has(field.name))
        .map((field) => (
          <p key={field.name}>
            Some levels have a field of their own.{' '}
            <Button className="link" onPress={() => add(field)}>
              Adopt “{field.name}” as a {field.type}
            </Button>
          </p>
        ))}
    </section>
  );
}
