import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FileProblem, FilesStatus } from '../../ipc/files.ts';
import { runAction } from '../../kit/ui/actions/action.ts';
import { FileDrop } from '../shell/FileDrop.tsx';
import { headingOf, remediesFor } from './files.ts';

interface StartScreenProps {
  problem: FileProblem;
  recent: FilesStatus['recent'];
}

/** Stands in for the designer when no catalogue could be opened. */
export function StartScreen({ problem, recent }: StartScreenProps): ReactElement {
  const choices = [
    ...remediesFor(problem),
    { label: 'Open a catalogue…', run: () => runAction('files.open') },
    { label: 'New catalogue…', run: () => runAction('files.new') },
  ];
  return (
    <main className="start-screen">
      <div role="alert">
        <h1>{headingOf(problem)}</h1>
        <p>{problem.message}</p>
        {problem.is === 'damaged' && problem.backupTime === undefined && (
          <p>There is no backup of it on this computer.</p>
        )}
      </div>
      <div className="button-row">
        {choices.map(({ label, run }, index) => (
          <Button key={label} className={index === 0 ? 'button primary' : 'button'} onPress={run}>
            {label}
          </Button>
        ))}
      </div>
      {recent.length > 0 && (
        <section>
          <h2>Recent catalogues</h2>
          {recent.map(({ name, folder }, index) => (
            <p key={index}>
              <Button className="link" onPress={() => runAction(`files.recent.${index}`)}>
                {name}
              </Button>{' '}
              {folder}
            </p>
          ))}
        </section>
      )}
      <FileDrop />
    </main>
  );
}
