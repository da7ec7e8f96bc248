import { FolderGit2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { counted } from '../../kit/words.ts';
import { linkSource, syncNow, useSources } from '../state/sources.ts';

export function SourceStatus({ packId }: { packId: string }): ReactElement {
  const folder = useSources(({ folders }) => folders.get(packId));
  const state = useSources(({ states }) => states.get(packId)) ?? { is: 'syncing' };
  if (folder === undefined) {
    return (
      <Button className="button" onPress={() => void linkSource(packId)}>
        <FolderGit2 size={15} aria-hidden /> Link a source folder…
      </Button>
    );
  }
  const words = {
    synced: 'In sync',
    syncing: 'Syncing…',
    paused: 'Sync paused by your undo',
    failed: 'Not synced',
    conflicts: state.is === 'conflicts' && counted(state.conflicts.length, 'conflict'),
  };
  return (
    <span
      className="source-status"
      data-state={state.is}
      title={state.is === 'failed' ? state.message : folder}
    >
      <FolderGit2 size={15} aria-hidden />
      <span role="status">{words[state.is]}</span>
      {state.is === 'conflicts' && (
        <Button className="link" onPress={() => useSources.setState({ asking: packId })}>
          Settle…
        </Button>
      )}
      {(state.is === 'paused' || state.is === 'failed') && (
        <Button className="link" onPress={() => void syncNow(packId)}>
          Sync now
        </Button>
      )}
    </span>
  );
}
