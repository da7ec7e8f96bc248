import { MapPin, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import {
  Button,
  Input,
  Label,
  TextArea,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import { tiers } from '../../engine/analysis.ts';
import type { Cell } from '../../engine/cell.ts';
import type { Run } from '../../engine/playtest/run.ts';
import { capitalised } from '../../engine/words.ts';
import { clockText } from '../../player/session/clock-text.ts';
import type { Play } from '../../player/session/use-play.ts';
import { sendRuns } from '../runs/run-files.ts';
import { useWindow } from '../state/window.ts';
import { IconButton } from '../ui/Button.tsx';
import { notePlace } from './note-place.ts';

interface TesterPanelProps {
  play: Play;
  /** The cell of the note that is being written. */
  pin: Cell | 'picking' | null;
  setPin(pin: Cell | 'picking' | null): void;
}

/** What the tester says of the level. */
export function TesterPanel(props: TesterPanelProps): ReactElement {
  const { run, amend } = props.play;
  const draft = useDraft(props);
  function send(): void {
    draft.add();
    void sendRuns();
  }
  return (
    <aside className="side-panel tester-panel" aria-label="Your run">
      <section>
        <TextField
          className="field"
          value={run.tester}
          maxLength={200}
          onChange={(tester) => {
            useWindow.setState({ tester });
            amend({ tester });
          }}
        >
          <Label className="heading">Tester</Label>
          <Input className="text-input" placeholder="Your name" />
        </TextField>
      </section>
      <section>
        <h2 className="heading">How hard did it feel?</h2>
        <Choice
          label="Felt difficulty"
          value={run.felt}
          options={tiers.map((tier, index) => [index + 1, capitalised(tier)])}
          onChange={(felt) => amend({ felt })}
        />
        <h2 className="heading">Is it ready?</h2>
        <Choice<NonNullable<Run['review']>>
          label="Review"
          value={run.review}
          options={[
            ['approved', 'Approved'],
            ['needs-work', 'Needs work'],
          ]}
          onChange={(review) => amend({ review })}
        />
      </section>
      <Notes {...props} {...draft} />
      <section className="send-runs">
        <p className="muted">Finished? Send the designer one file of all that you played.</p>
        <Button className="button" onPress={send}>
          Save runs…
        </Button>
      </section>
    </aside>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: [T, string][];
  onChange(value: T | undefined): void;
}

/** One of a few options, or none. */
function Choice<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): ReactElement {
  return (
    <ToggleButtonGroup
      className="choice"
      aria-label={label}
      selectedKeys={value === undefined ? [] : [value]}
      onSelectionChange={([chosen]) => onChange(chosen as T | undefined)}
    >
      {options.map(([id, text]) => (
        <ToggleButton key={id} id={id} className="button">
          {text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

interface Draft {
  text: string;
  setText(text: string): void;
  /** Makes it a note of the run, unless it is blank. */
  add(): void;
}

function useDraft({ play: { run, amend, now }, pin, setPin }: TesterPanelProps): Draft {
  const [text, setText] = useState('');

  function add(): void {
    if (text.trim() === '') return;
    const at = run.outcome === 'solved' ? run.elapsed : now();
    const cell = Array.isArray(pin) ? pin : undefined;
    amend({ notes: [...run.notes, { id: crypto.randomUUID(), at, text: text.trim(), cell }] });
    setText('');
    setPin(null);
  }

  // A note that was written but not added would be lost with the next level.
  const keep = useEffectEvent(add);
  useEffect(() => () => keep(), []);
  return { text, setText, add };
}

function Notes({ play, pin, setPin, text, setText, add }: TesterPanelProps & Draft): ReactElement {
  const { run, amend } = play;
  const cell = Array.isArray(pin) ? pin : undefined;
  let pinLabel = cell ? capitalised(notePlace(run.level, cell)) : 'Pin to a cell';
  if (pin === 'picking') pinLabel = 'Click a cell…';
  return (
    <section>
      <div className="note-form">
        <TextField className="field" value={text} maxLength={5000} onChange={setText}>
          <Label className="heading">Note</Label>
          <TextArea className="text-input" rows={3} placeholder="What should the designer know?" />
        </TextField>
        <div className="button-row">
          <ToggleButton
            className="button"
            isSelected={pin !== null}
            onChange={(isOn) => setPin(isOn ? 'picking' : null)}
          >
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
