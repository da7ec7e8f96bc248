import { Circle, CircleCheck, CircleMinus, CircleX, Play, Square, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import {
  Button,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  ProgressBar,
  TextField,
} from 'react-aria-components';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { counted } from '../../kit/words.ts';
import { summaryOf } from '../plan-results.ts';
import {
  choosePlan,
  chooseProgram,
  runTests,
  selectTest,
  showMode,
  stopTests,
  useTestBench,
} from './test-bench.ts';

const icons = { passed: CircleCheck, failed: CircleX, skipped: CircleMinus, 'not run': Circle };
const place = { menu: 'Tools', section: 1 } as const;

export function RunPanel({ selected }: { selected: string | undefined }): ReactElement {
  const { plan, program, args, tests, results, ticket } = useTestBench();
  const isIdle = ticket === null;
  useActions([
    {
      ...place,
      id: 'protocol.run',
      label: 'Run the plan',
      keys: ['F5'],
      enabled: isIdle,
      run: runTests,
    },
    {
      ...place,
      id: 'protocol.stop',
      label: 'Stop the run',
      keys: ['Shift+F5'],
      enabled: !isIdle,
      run: stopTests,
    },
    {
      ...place,
      id: 'protocol.plan',
      label: 'Choose a plan…',
      enabled: isIdle,
      run: () => choosePlan(false),
    },
    {
      ...place,
      id: 'protocol.program',
      label: 'Choose a program…',
      enabled: isIdle,
      run: () => chooseProgram(false),
    },
    { ...place, id: 'protocol.step', label: 'Step through the test', run: () => showMode('step') },
    { ...place, id: 'protocol.console', label: 'Open the console', run: () => showMode('console') },
  ]);
  const left = tests.length - results.size;
  const rest = left > 0 ? `, ${left} ${isIdle ? 'not run' : 'to go'}` : '';
  return (
    <div className="side-panel protocol-panel">
      <section aria-label="Set-up">
        <Choice
          what="plan"
          name={plan}
          own="Levelproof’s plan"
          isIdle={isIdle}
          choose={choosePlan}
        />
        <Choice
          what="program"
          name={program}
          own="Levelproof’s engine"
          isIdle={isIdle}
          choose={chooseProgram}
        />
        {program !== null && (
          <TextField
            className="field"
            value={args}
            maxLength={2000}
            isDisabled={!isIdle}
            onChange={(text) => useTestBench.setState({ args: text })}
          >
            <Label>Arguments</Label>
            <Input className="text-input" placeholder="None" spellCheck={false} />
          </TextField>
        )}
        <Button
          className={`button ${isIdle ? 'primary' : ''}`}
          onPress={isIdle ? () => void runTests() : stopTests}
        >
          {isIdle ? <Play size={14} aria-hidden /> : <Square size={14} aria-hidden />}
          {isIdle ? 'Run the plan' : 'Stop the run'}
        </Button>
      </section>
      <section className="protocol-tests" aria-label="Results">
        <p className="protocol-summary" role="status" aria-busy={!isIdle}>
          {results.size > 0
            ? summaryOf([...results.values()]) + rest
            : counted(tests.length, 'test')}
        </p>
        <ProgressBar
          className="meter"
          aria-label="Tests run"
          value={results.size}
          maxValue={tests.length || 1}
        >
          {({ percentage }) => <div style={{ width: `${percentage}%` }} />}
        </ProgressBar>
        <TestList selected={selected} />
      </section>
    </div>
  );
}

interface ChoiceProps {
  what: 'plan' | 'program';
  /** `null` while ours is in use. */
  name: string | null;
  own: string;
  isIdle: boolean;
  choose(own: boolean): Promise<void>;
}

function Choice({ what, name, own, isIdle, choose }: ChoiceProps): ReactElement {
  return (
    <div className="protocol-choice">
      <div>
        <h2 className="heading">{what}</h2>
        <p>{name ?? own}</p>
      </div>
      {name !== null && (
        <IconButton
          icon={X}
          label={`Use ${own}`}
          isDisabled={!isIdle}
          onPress={() => void choose(true)}
        />
      )}
      <Button
        className="button"
        aria-label={`Choose a ${what}`}
        isDisabled={!isIdle}
        onPress={() => void choose(false)}
      >
        Choose…
      </Button>
    </div>
  );
}

function TestList({ selected }: { selected: string | undefined }): ReactElement {
  const { tests, results } = useTestBench();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <ListBox
      ref={list}
      className="protocol-list"
      aria-label="Tests"
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={selected === undefined ? [] : [selected]}
      onSelectionChange={([name]) => selectTest(String(name))}
    >
      {tests.map(({ name, title }) => {
        const is = results.get(name)?.is ?? 'not run';
        const Icon = icons[is];
        return (
          <ListBoxItem key={name} id={name} textValue={title} data-is={is}>
            <Icon size={15} aria-hidden />
            <span>{title}</span>
            <span className="visually-hidden">{is}</span>
          </ListBoxItem>
        );
      })}
    </ListBox>
  );
}
