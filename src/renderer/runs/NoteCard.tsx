import './inbox.css';
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { InboxNote } from '../../core/playtest/qa.ts';
import { severities, type Triage } from '../../core/playtest/run.ts';
import { call } from '../bridge.ts';
import { useWindow } from '../state/window.ts';
import { finishEdit } from '../state/work.ts';

/** A tester's note, with what the team makes of it. */
export function NoteCard({ note, heading }: { note: InboxNote; heading: ReactNode }): ReactElement {
  const {
    runId,
    id: noteId,
    tester,
    text,
    isCurrent,
    severity = 'minor',
    owner = '',
    replies = [],
  } = note;
  const [reply, setReply] = useState('');
  const set = (triage: Triage): void =>
    void finishEdit(async () => void (await call('runs.triage', { runId, noteId, triage })));
  function send(event: FormEvent): void {
    event.preventDefault();
    const sent = {
      author: useWindow.getState().tester,
      text: reply.trim(),
      at: new Date().toISOString(),
    };
    if (sent.text) set({ replies: [...replies, sent] });
    setReply('');
  }
  return (
    <article
      className="note-card"
      data-severity={severity}
      data-resolved={note.isResolved ?? false}
    >
      <header>
        {heading}{' '}
        <span className="muted">
          {tester || 'A tester'}
          {!isCurrent && ', on an earlier version'}
        </span>
      </header>
      <p>{text}</p>
      {replies.map(({ author, text, at }) => (
        <p key={at + text} className="reply">
          <strong>{author || 'Reply'}:</strong> {text}
        </p>
      ))}
      <form onSubmit={send}>
        <input
          className="text-input"
          aria-label="Reply"
          placeholder="Reply…"
          maxLength={5000}
          value={reply}
          onChange={({ target }) => setReply(target.value)}
          onBlur={send}
        />
      </form>
      <footer>
        <select
          className="text-input"
          aria-label="Severity"
          value={severity}
          onChange={({ target }) => set({ severity: target.value as Triage['severity'] })}
        >
          {severities.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <input
          key={owner}
          className="text-input"
          aria-label="Owner"
          placeholder="Owner"
          maxLength={200}
          defaultValue={owner}
          onBlur={({ target }) =>
            target.value.trim() !== owner && set({ owner: target.value.trim() })
          }
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
        <Button className="button small" onPress={() => set({ isResolved: !note.isResolved })}>
          {note.isResolved ? 'Reopen' : 'Resolve'}
        </Button>
      </footer>
    </article>
  );
}
