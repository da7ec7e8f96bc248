import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../errors.ts';
import type { PuzzleKind } from '../../../kind.ts';
import { parseWith } from '../../../level.ts';
import type { EditorProps } from '../editor-view.ts';
import './text-editor.css';

type JsonFieldsProps = Pick<EditorProps, 'level' | 'commit'> & { kind: PuzzleKind };

/** A level's puzzle as text, which is saved whenever it is valid. */
export function JsonFields({ kind, level, commit }: JsonFieldsProps): ReactElement {
  const [typed, setTyped] = useState<{ text: string; fault?: string }>();
  const { kind: _, ...fields } = kind.puzzleOf(level);

  function take(text: string): void {
    try {
      const edited = { ...level, ...JSON.parse(text), id: level.id, kind: level.kind };
      commit('Edit level', parseWith(kind.schema, edited, 'Not saved'), 'text');
      setTyped({ text });
    } catch (error) {
      setTyped({ text, fault: messageOf(error) });
    }
  }

  return (
    <>
      <textarea
        className="text-input json-fields"
        aria-label="Puzzle as JSON"
        readOnly={kind.isAbsent}
        value={typed?.text ?? JSON.stringify(fields, null, 2)}
        onChange={({ target }) => take(target.value)}
        onBlur={() => typed?.fault ?? setTyped(undefined)}
      />
      <p className="field-error" role="status">
        {typed?.fault}
      </p>
    </>
  );
}
