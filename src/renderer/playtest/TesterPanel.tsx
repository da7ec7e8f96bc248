import { useState, type ReactElement } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { Opinion } from '../../player/session/Opinion.tsx';
import type { Play } from '../../player/session/use-play.ts';
import { sendRuns } from '../runs/run-files.ts';
import { useWindow } from '../state/window.ts';
import { Notes } from './Notes.tsx';
import { Retest } from './Retest.tsx';
import type { NoteDraft } from './use-note-draft.ts';

interface TesterProps {
  play: Play;
  onNewTester(): void;
}

/** What the tester says of the level. */
export function TesterPanel({
  play,
  draft,
  onNewTester,
}: TesterProps & { draft: NoteDraft }): ReactElement {
  function send(): void {
    draft.add();
    void sendRuns();
  }
  return (
    <aside className="side-panel tester-panel" aria-label="Your run">
      <section>
        <TesterName play={play} onNewTester={onNewTester} />
      </section>
      <Retest run={play.run} />
      <section>
        <Opinion play={play} />
      </section>
      <Notes play={play} draft={draft} />
      <section className="send-runs">
        <p className="muted">Finished? Send the designer one file of all that you played.</p>
        <Button className="button" onPress={send}>
          Save runs…
        </Button>
      </section>
    </aside>
  );
}

/** A name signs a run that is nobody's yet. Typed over another's, it opens a run of its own. */
function TesterName({ play: { run, amend }, onNewTester }: TesterProps): ReactElement {
  const [typing, setTyping] = useState<{ name: string; isSigning: boolean } | null>(null);
  function type(name: string): void {
    const isSigning = typing?.isSigning ?? run.tester.trim() === '';
    setTyping({ name, isSigning });
    useWindow.setState({ tester: name });
    if (isSigning) amend({ tester: name });
  }
  function finish(): void {
    setTyping(null);
    if (typing && typing.name.trim() !== run.tester.trim()) onNewTester();
  }
  return (
    <TextField
      className="field"
      value={typing?.name ?? run.tester}
      maxLength={200}
      onChange={type}
      onBlur={finish}
    >
      <Label className="heading">Tester</Label>
      <Input
        className="text-input"
        placeholder="Your name"
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </TextField>
  );
}
