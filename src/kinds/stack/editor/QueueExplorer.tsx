import { useState, type FormEvent, type ReactElement } from 'react';
import { Button, Input, TextField, Toolbar } from 'react-aria-components';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import { Drawer } from '../../../kit/ui/editor/Drawer.tsx';
import { counted, figure } from '../../../kit/words.ts';
import { canonicalOf, type StackLevel } from '../level.ts';
import type { QueueReport } from '../types.ts';
import { showDrawer, useStackSettings, type StackEditorProps } from './state.ts';

const sorts = [
  ['all', 'Succeed'],
  ['single', 'Have one solution'],
  ['unsolvable', 'Fail'],
] as const;
type Sort = (typeof sorts)[number][0];

/** A report holds for any queue, so adopting one does not outdate it. */
const subjectOf = (level: StackLevel): string => canonicalOf({ ...level, queue: '' });

export function QueueExplorer({ level, commit, runTask }: StackEditorProps): ReactElement {
  const [pattern, setPattern] = useState(
    typeof level.pattern === 'string' ? level.pattern : useStackSettings.getState().pattern,
  );
  const [found, setFound] = useState<{ subject: string; counts: Sort; report: QueueReport }>();
  const [sort, setSort] = useState<Sort>('all');
  const [isBusy, setBusy] = useState(false);
  const report = found?.subject === subjectOf(level) ? found.report : undefined;

  async function explore(wanted: Sort): Promise<void> {
    const counts = wanted === 'single' ? wanted : 'all';
    useStackSettings.setState({ pattern });
    setBusy(true);
    const made = await runTask<QueueReport>('Trying queues', 'queues', { pattern, counts });
    setBusy(false);
    setFound(made && { subject: subjectOf(level), counts, report: made });
  }
  function choose(chosen: Sort): void {
    setSort(chosen);
    if (chosen !== 'unsolvable' && chosen !== found?.counts) void explore(chosen);
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    void explore(sort);
  }

  const queues =
    (sort === 'unsolvable' ? report?.unsolvable : found?.counts === sort && report?.solvable) || [];
  const controls = (
    <>
      <form className="queue-pattern" onSubmit={submit}>
        <TextField
          className="input-row"
          aria-label="Pattern"
          value={pattern}
          maxLength={1000}
          onChange={setPattern}
        >
          <Input className="text-input" autoFocus />
          <Button type="submit" className="button primary" isPending={isBusy}>
            Try
          </Button>
        </TextField>
      </form>
      {report && (
        <Segmented<Sort> label="Queues that" value={sort} options={sorts} onChange={choose} />
      )}
    </>
  );
  return (
    <Drawer title="Queue explorer" controls={controls} onClose={() => showDrawer(null)}>
      <div className="queue-report">
        {report ? (
          <p role="status">
            <strong>{((100 * report.solved) / report.total).toFixed(1)}%</strong> succeed:{' '}
            <span>
              {figure(report.solved)} of {figure(report.total)} queues
            </span>
          </p>
        ) : (
          <p className="muted">In I,*p4 an I comes first, then any four different pieces.</p>
        )}
        {report && sort === 'single' && queues.length === 0 && !isBusy && (
          <p role="status">None has just one solution.</p>
        )}
        {queues.length > 0 && (
          <Toolbar className="queue-list" aria-label="Queues to adopt">
            {queues.map((queue, index) => {
              const solutions = sort === 'unsolvable' ? undefined : report?.counts?.[index];
              const more = solutions?.exact ? '' : 'at least ';
              return (
                <button
                  key={queue}
                  aria-pressed={queue === level.queue}
                  title={solutions && more + counted(solutions.count, 'solution')}
                  onClick={() => commit('Adopt queue', { ...level, queue })}
                >
                  {queue} {solutions && <small>{`${solutions.count}${more && '+'}`}</small>}
                </button>
              );
            })}
          </Toolbar>
        )}
      </div>
    </Drawer>
  );
}
