import { useState, type ReactElement } from 'react';
import { Button, Radio, RadioGroup } from 'react-aria-components';
import { titleOf } from '../../core/registry.ts';
import { idOfKey, isLevelKey, levelOfParts, type Parts } from '../../core/source/entries.ts';
import type { Choice } from '../../core/source/merge.ts';
import { registry } from '../../kinds/index.ts';
import { listed } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { syncNow, useSources, type Conflicts } from '../state/sources.ts';
import { BoardPair } from '../ui/BoardPair.tsx';
import { firstRows } from '../ui/first-rows.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { differencesOf, partNameOf, type Difference } from './differences.ts';

const mostShown = 30;
const mostDifferences = 8;
const close = (): void => useSources.setState({ asking: null });

/** What both sides changed. Nothing is taken in or written until each has an answer. */
export function ConflictsDialog(): ReactElement | null {
  const packId = useSources(({ asking }) => asking);
  const state = useSources(({ states }) => states.get(packId ?? ''));
  const [shown, setShown] = useState<Conflicts>([]);
  const [choices, setChoices] = useState(new Map<string, Choice>());
  // A round of syncing that runs meanwhile must not close the dialog.
  if (state?.is === 'conflicts' && state.conflicts !== shown) setShown(state.conflicts);
  if (packId === null || (state?.is !== 'conflicts' && state?.is !== 'syncing')) return null;
  const open = shown.filter(({ ticket }) => !choices.has(ticket));
  const chooseRest = (choice: Choice): void =>
    setChoices(new Map([...choices, ...open.map(({ ticket }) => [ticket, choice] as const)]));
  const isInGit = shown.some((it) => it.isInGit);
  return (
    <FormDialog
      title={isInGit ? 'Git could not merge these' : 'You and the source folder both changed these'}
      note={
        isInGit
          ? 'Your choices are written to the files. Then finish in git: add them, and commit or continue.'
          : 'Nothing has been taken in or written yet. The version that you do not keep stays in History, or in git.'
      }
      onClose={close}
      onSubmit={() => void syncNow(packId, [...choices])}
      submit={
        <Button type="submit" className="button primary" isDisabled={open.length > 0}>
          Sync
        </Button>
      }
    >
      <ul className="conflicts" aria-label="Conflicts">
        {firstRows(
          shown,
          (conflict) => (
            <ConflictRow
              key={conflict.ticket}
              conflict={conflict}
              choice={choices.get(conflict.ticket) ?? null}
              onChoose={(choice) => setChoices(new Map(choices).set(conflict.ticket, choice))}
            />
          ),
          mostShown,
        )}
      </ul>
      {open.length > 1 && (
        <div className="button-row">
          <Button className="link" onPress={() => chooseRest('ours')}>
            Keep mine for the other {open.length}
          </Button>
          <Button className="link" onPress={() => chooseRest('theirs')}>
            Take theirs for the other {open.length}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}

interface RowProps {
  conflict: Conflicts[number];
  choice: Choice | null;
  onChoose(choice: Choice): void;
}

function ConflictRow({ conflict, choice, onChoose }: RowProps): ReactElement {
  const { key, parts, ours, theirs } = conflict;
  const packId = useSources(({ asking }) => asking);
  const chapters = useCatalogue(({ packs }) => packs.find(({ id }) => id === packId)?.chapters);
  const [mine, other] = [ours, theirs].map((side) =>
    side && isLevelKey(key) ? levelOfParts(idOfKey(key), side) : undefined,
  );
  const level = mine ?? other;
  const name = level ? titleOf(registry, level) : String((ours ?? theirs)?.name);
  const showsBoards = parts.length === 0 || parts.includes('puzzle');
  const captionOf = (who: string, side?: Parts): string => (side ? who : `${who}: removed`);
  return (
    <li>
      <strong>{name}</strong>
      {parts.length > 0 && `: its ${listed(parts.map(partNameOf))}`}
      {showsBoards && (
        <BoardPair
          showsSolutions
          sides={[
            [captionOf('Mine', ours), mine],
            [captionOf('Theirs', theirs), other],
          ]}
        />
      )}
      <Differences differences={differencesOf(conflict, chapters)} />
      <RadioGroup
        className="choice"
        aria-label={name}
        orientation="horizontal"
        value={choice}
        onChange={(it) => onChoose(it as Choice)}
      >
        <Radio className="button" value="ours">
          Keep mine
        </Radio>
        <Radio className="button" value="theirs">
          Take theirs
        </Radio>
        {parts.includes('puzzle') && (
          <Radio className="button" value="both">
            Keep both
          </Radio>
        )}
      </RadioGroup>
      {choice === 'both' && (
        <p className="muted">Theirs keeps the id and its runs. Yours follows as a new level.</p>
      )}
    </li>
  );
}

function Differences({ differences }: { differences: Difference[] }): ReactElement | null {
  if (differences.length === 0) return null;
  const unshown = differences.length - mostDifferences;
  return (
    <table className="differences">
      {unshown > 0 && <caption>And {unshown} more.</caption>}
      <thead>
        <tr>
          <th>What differs</th>
          <th>Mine</th>
          <th>Theirs</th>
        </tr>
      </thead>
      <tbody>
        {differences.slice(0, mostDifferences).map(({ name, ours, theirs }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{ours}</td>
            <td>{theirs}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
