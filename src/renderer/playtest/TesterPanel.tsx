import type { ReactElement } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { Opinion } from '../../player/session/Opinion.tsx';
import type { Play } from '../../player/session/use-play.ts';
import { sendRuns } from '../runs/run-files.ts';
import { useWindow } from '../state/window.ts';
import { Notes } from './Notes.tsx';
import type { NoteDraft } from './use-note-draft.ts';

/** What the tester says of the level. */
export function TesterPanel({ play, draft }: { play: Play; draft: NoteDraft }): ReactElement {
  function send(): void {
    draft.add();
    void sendRuns();
  }
  return (
    <aside className="side-panel tester-panel" aria-label="Your run">
      <section>
        <TextField
          className="field"
          value={play.run.tester}
          maxLength={200}
          onChange={(tester) => {
            useWindow.setState({ tester });
            play.amend({ tester });
          }}
        >
          <Label className="heading">Tester</Label>
          <Input className="text-input" placeholder="Your name" />
        </TextField>
      </section>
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
