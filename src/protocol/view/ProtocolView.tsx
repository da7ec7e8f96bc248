import './protocol.css';
import { useEffect, type ReactElement } from 'react';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import type { TestResult } from '../plan-results.ts';
import type { PlanTest } from '../plan.ts';
import { Comparison } from './Comparison.tsx';
import { Console } from './Console.tsx';
import { RunPanel } from './RunPanel.tsx';
import { Stepper } from './Stepper.tsx';
import { loadSetup, showMode, useTestBench } from './test-bench.ts';

const modes = [
  ['result', 'Result'],
  ['step', 'Step through'],
  ['console', 'Console'],
] as const;

export function ProtocolView(): ReactElement {
  const { tests, selected, mode, results } = useTestBench();
  const test = tests.find(({ name }) => name === selected) ?? tests.at(0);
  useEffect(() => void loadSetup(), []);
  return (
    <section className="protocol-view" aria-label="Protocol">
      <header>
        <div>
          <h2>{mode === 'console' ? 'Console' : (test?.title ?? 'Protocol')}</h2>
          <p className="muted">{mode === 'result' ? test?.name : 'On the Levelproof engine'}</p>
        </div>
        <Segmented label="Show" value={mode} options={modes} onChange={showMode} />
      </header>
      {mode === 'console' && <Console />}
      {mode === 'step' && test && <Stepper key={test.input.join('\n')} input={test.input} />}
      {mode === 'result' && test && (
        <Result key={test.name} test={test} result={results.get(test.name)} />
      )}
      <SidePanel>
        <RunPanel selected={test?.name} />
      </SidePanel>
    </section>
  );
}

function Result({ test, result }: { test: PlanTest; result?: TestResult }): ReactElement {
  const failure = result?.is === 'failed' ? result : undefined;
  return (
    <div className="protocol-result" role="group" aria-label="Result" tabIndex={0}>
      {result && (
        <p className="protocol-verdict" data-is={result.is}>
          {result.is === 'passed' ? 'The output is as expected.' : result.reason}
        </p>
      )}
      {test.description.split(/\n{2,}/).map((text, at) => text && <p key={at}>{text}</p>)}
      <Comparison
        expected={test.expected}
        actual={result?.is === 'passed' ? test.expected : failure?.actual}
      />
      {failure?.errors && (
        <>
          <h3 className="heading">Standard error</h3>
          <pre>{failure.errors}</pre>
        </>
      )}
    </div>
  );
}
