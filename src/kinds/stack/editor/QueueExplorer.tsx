import { useState, type FormEvent, type ReactElement } from 'react';
import { Button, Input, Label, Text, TextField, Toolbar } from 'react-aria-components';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import type { StackLevel } from '../level.ts';
import type { QueueReport } from '../types.ts';
import { useStackSettings, type StackEditorProps } from './state.ts';

const sorts = [
  ['solvable', 'Succeed'],
  ['unsolvable', 'Fail'],
] as const;

/** A report holds for any queue, so adopting one does not outdate it. */
const subjectOf = ({ field, hold, goal }: StackLevel): string =>
  JSON.stringify([field, hold, goal]);

export function QueueExplorer({ level, commit, runTask }: StackEditorProps): ReactElement {
  const pattern = useStackSettings((settings) => settings.pattern);
  const [found, setFound] = useState<{ subject: string; report: QueueReport } | null>(null);
  const [sort, setSort] = useState<'solvable' | 'unsolvable'>('solvable');
  const [isBusy, setBusy] = useState(false);
  const report = found?.subject === subjectOf(level) ? found.report : null;

  async function explore(event: FormEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const made = await runTask<QueueReport>('Trying queues', 'queues', { pattern });
    setBusy(false);
    setFound(made ? { subject: subjectOf(level), report: made } : null);
  }

  return (
    <ToolPanel id="stack.queues" label="Queues" title="Queue explorer">
      <form onSubmit={(event) => void explore(event)}>
        <TextField
          className="field"
          value={pattern}
          maxLength={200}
          onChange={(typed) => useStackSettings.setState({ pattern: typed })}
        >
          <Label>Pattern</Label>
          <div className="input-row">
            <Input className="text-input" autoFocus />
            <Button type="submit" className="button primary" isPending={isBusy}>
              Try
            </Button>
          </div>
          <Text slot="description" className="muted">
            In I,*p4 an I comes first, then any four different pieces.
          </Text>
        </TextField>
      </form>
      {report && (
        <>
          <div role="status">
            <strong>{((100 * report.solved) / report.total).toFixed(1)}%</strong> succeed:{' '}
            {report.solved.toLocaleString()} of {report.total.toLocaleString()} queues
            <div className="meter">
              <div style={{ width: `${(100 * report.solved) / report.total}%` }} />
            </div>
          </div>
          <Segmented<typeof sort>
            label="Queues that"
            value={sort}
            options={sorts}
            onChange={setSort}
          />
          <Toolbar className="queue-list" aria-label="Queues to adopt">
            {report[sort].map((queue) => (
              <button
                key={queue}
                aria-pressed={queue === level.queue}
                onClick={() => commit('Adopt queue', { ...level, queue })}
              >
                {queue}
              </button>
            ))}
          </Toolbar>
        </>
      )}
    </ToolPanel>
  );
}
