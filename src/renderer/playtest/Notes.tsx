import { MapPin, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Label, TextArea, TextField, ToggleButton } from 'react-aria-components';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { capitalised } from '../../kit/words.ts';
import { clockText } from '../../player/session/clock.ts';
import type { Play } from '../../player/session/use-play.ts';
import { notePlace } from './note-place.ts';
import type { NoteDraft } from './use-note-draft.ts';

export function Notes({ play, draft }: { play: Play; draft: NoteDraft }): ReactElement {
  const { run, amend } = play;
  const { fieldId, text, cell, picking, setText, setPinned, add } = draft;
  let pinLabel = cell ? capitalised(notePlace(run.level, cell)) : 'Pin to a cell';
  if (picking) pinLabel = 'Pick a cell…';
  return (
    <section>
      <div className="note-form">
        <TextField id={fieldId} className="field" value={text} maxLength={5000} onChange={setText}>
          <Label className="heading">Note</Label>
          <TextArea className="text-input" rows={3} placeholder="What should the designer know?" />
        </TextField>
        <div className="button-row">
          <ToggleButton className="button" isSelected={!!(cell ?? picking)} onChange={setPinned}>
            <MapPin size={14} aria-hidden /> {pinLabel}
          </ToggleButton>
          <Button className="button primary" isDisabled={text.trim() === ''} onPress={add}>
            Add note
          </Button>
        </div>
      </div>
      {run.notes.length > 0 && (
        <ol className="notes" aria-label="Notes">
          {run.notes.map((note, index) => (
            <li key={note.id}>
              <div>
                <small>
                  {index + 1} · {clockText(note.at)}
                  {note.cell && ` · ${notePlace(run.level, note.cell)}`}
                </small>
                <p>{note.text}</p>
              </div>
              <IconButton
                icon={X}
                label={`Remove note ${index + 1}`}
                onPress={() => amend({ notes: run.notes.filter((each) => each !== note) })}
              />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
