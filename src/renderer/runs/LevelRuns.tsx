import './runs.css';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import type { OutputOf } from '../../ipc/contract.ts';
import { tiers } from '../../kit/analysis.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { counted } from '../../kit/words.ts';
import { clockText } from '../../player/session/clock.ts';
import { playerWords } from '../../player/words.ts';
import { call } from '../bridge.ts';
import { notePlace } from '../playtest/note-place.ts';
import { refreshList } from '../state/listing.ts';
import { useQuery } from '../state/query.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { HeatMap } from './HeatMap.tsx';
import { ObservedRating } from './ObservedRating.tsx';
import { Replay } from './Replay.tsx';
import { receiveRuns } from './run-files.ts';

type Listed = OutputOf<'runs.list'>[number];

/** A run, and the moment at which to show it. */
interface Chosen {
  id: string;
  at: number;
}

/** What testers did with one level: a heat map of all their runs, or the replay of one. */
export function LevelRuns({ level }: { level: StoredLevel }): ReactElement | null {
  const runs = useQuery('runs.list', { levelId: level.id });
  const [chosen, choose] = useState<Chosen | null>(null);
  if (!runs) return null;
  if (runs.length === 0) {
    return (
      <EmptyState
        title="Nobody has played this level"
        advice="Play it yourself, or import the runs that a tester has sent you."
      >
        <Button className="button" onPress={() => void receiveRuns()}>
          Import runs…
        </Button>
      </EmptyState>
    );
  }
  const current = runs.filter(({ isCurrent }) => isCurrent);
  // Notes are numbered through all the runs, so that a pin names one note.
  const notesBefore = (id: string): number => {
    const place = runs.findIndex((run) => run.id === id);
    return runs.slice(0, place).reduce((sum, { notes }) => sum + notes.length, 0);
  };
  const pins = runs.flatMap(({ notes, isCurrent }) =>
    notes.map(({ cell, isResolved }) => (isCurrent && !isResolved ? cell : undefined)),
  );
  return (
    <>
      {chosen ? (
        <Replay
          key={`${chosen.id} ${chosen.at}`}
          {...chosen}
          notesBefore={notesBefore(chosen.id)}
          onClose={() => choose(null)}
        />
      ) : (
        <HeatMap level={level} runCount={current.length} pins={pins} />
      )}
      <SidePanel>
        <aside className="side-panel" aria-label="Runs">
          <section className="run-rating">
            <ObservedRating level={level} />
          </section>
          {runs.map((run) => (
            <RunCard
              key={run.id}
              level={level}
              run={run}
              notesBefore={notesBefore(run.id)}
              isChosen={run.id === chosen?.id}
              choose={choose}
            />
          ))}
        </aside>
      </SidePanel>
    </>
  );
}

interface RunCardProps {
  level: StoredLevel;
  run: Listed;
  notesBefore: number;
  isChosen: boolean;
  choose(chosen: Chosen | null): void;
}

function RunCard({ level, run, notesBefore, isChosen, choose }: RunCardProps): ReactElement {
  const { id, felt, review, notes } = run;
  const [isAsking, setAsking] = useState(false);
  const tester = run.tester || 'Unnamed tester';
  const facts = [
    `${run.outcome === 'solved' ? 'Solved in' : 'Unfinished after'} ${clockText(run.elapsed)}`,
    counted(run.hints, 'hint'),
    counted(run.mistakes, 'mistake'),
    ...(felt ? [`felt ${tiers[felt - 1]}`] : []),
    ...(run.hasProof ? ['with a proof'] : []),
  ];
  async function remove(): Promise<void> {
    choose(null);
    await call('runs.delete', { id });
    await refreshList();
  }
  async function resolve(noteId: string, isResolved: boolean): Promise<void> {
    await call('runs.triage', { runId: id, noteId, triage: { isResolved } });
    await refreshList();
  }
  return (
    <section className="run" data-chosen={isChosen}>
      <header>
        <h2>{tester}</h2>
        {review && (
          <span className={`badge ${review === 'approved' ? 'easy' : 'hard'}`}>
            {playerWords[`tester.${review}`]}
          </span>
        )}
        {run.hasUnsolvedApproval && <span className="badge unrated">Approved without a solve</span>}
        {!run.isCurrent && <span className="badge unrated">Out of date</span>}
      </header>
      <p className="muted">
        {new Date(run.startedAt).toLocaleString(undefined, {
          dateStyle: 'medium',
          timeStyle: 'short',
        })}
        {run.revision !== undefined && `, revision ${run.revision}`}
        <br />
        {facts.join(', ')}
      </p>
      {notes.length > 0 && (
        <ol className="notes" aria-label={`Notes of ${tester}`}>
          {notes.map(({ id: noteId, at, cell, text, isResolved = false }, index) => (
            <li key={noteId} data-resolved={isResolved}>
              <div>
                <small>{notesBefore + index + 1} · </small>
                <Button className="link" onPress={() => choose({ id, at })}>
                  {clockText(at)}
                  {cell && `, ${notePlace(level, cell)}`}
                </Button>
                <p>{text}</p>
              </div>
              <Button className="button small" onPress={() => void resolve(noteId, !isResolved)}>
                {isResolved ? 'Reopen' : 'Resolve'}
              </Button>
            </li>
          ))}
        </ol>
      )}
      <div className="button-row">
        <Button className="button" onPress={() => choose({ id, at: 0 })}>
          Replay
        </Button>
        {isAsking ? (
          <Button
            className="button problems"
            autoFocus
            onBlur={() => setAsking(false)}
            onPress={() => void remove()}
          >
            Delete for good
          </Button>
        ) : (
          <IconButton
            icon={Trash2}
            label={`Delete the run of ${tester}`}
            onPress={() => setAsking(true)}
          />
        )}
      </div>
    </section>
  );
}
