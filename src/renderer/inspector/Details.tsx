import { useState, type ReactElement } from 'react';
import { techniqueTaughtBy } from '../../core/campaign/entry.ts';
import { fieldFaultsOf } from '../../core/pack/field-types.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { FieldInput } from '../pack/FieldInput.tsx';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { editLevel, renameLevelId } from '../state/level-edits.ts';
import { finishEdit } from '../state/work.ts';

/** The level's id, its lesson and the pack's fields. Closed, so that the walk keeps its room. */
export function Details({ level }: { level: StoredLevel }): ReactElement {
  const fields = useCatalogue((state) => packOf(state)?.fields) ?? [];
  const [fault] = fieldFaultsOf(level, fields);
  return (
    <details className="level-details">
      <summary>Id and fields {fault && <strong className="problems">· {fault}</strong>}</summary>
      <IdInput key={level.id} level={level} />
      <label>
        Teaches
        <select
          className="text-input"
          value={techniqueTaughtBy(level) ?? ''}
          onChange={({ target }) =>
            editLevel('Set lesson', { ...level, teaches: target.value || undefined })
          }
        >
          <option value="">Nothing</option>
          {registry.kindNamed(level.kind).design.techniques.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {fields.map((field) => (
        <div key={`${level.id} ${field.name}`}>
          {field.name}
          <FieldInput level={level} field={field} label={field.name} />
        </div>
      ))}
    </details>
  );
}

function IdInput({ level }: { level: StoredLevel }): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  function finish(): void {
    if (typed !== null) void finishEdit(() => renameLevelId(level, typed.trim()));
    setTyped(null);
  }
  return (
    <label title="Players' progress is saved under it, so a released stage that changes it is new to them.">
      Id
      <input
        className="text-input"
        value={typed ?? level.id}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </label>
  );
}
