import { ChevronLeft, ChevronRight, SkipBack, SkipForward } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { replay, stepsOf } from '../replay.ts';
import { SessionBoard } from './SessionBoard.tsx';
import { Transcript } from './Transcript.tsx';

export function Stepper({ input }: { input: string[] }): ReactElement {
  const steps = useMemo(() => stepsOf(input), [input]);
  const [done, setDone] = useState(0);
  const { session, exchanges } = replay(steps.slice(0, done).flatMap(({ lines }) => lines));
  const moves = [
    { icon: SkipBack, label: 'Before the first command', to: 0 },
    { icon: ChevronLeft, label: 'Previous command', keys: '[', to: Math.max(0, done - 1) },
    { icon: ChevronRight, label: 'Next command', keys: ']', to: Math.min(steps.length, done + 1) },
    { icon: SkipForward, label: 'After the last command', to: steps.length },
  ];
  useActions(
    moves.map(({ label, keys, to }, at) => ({
      id: `protocol.move.${at}`,
      label,
      menu: 'Tools',
      section: 2,
      keys: keys ? [keys] : undefined,
      enabled: to !== done,
      run: () => setDone(to),
    })),
  );
  return (
    <div className="protocol-session">
      <SessionBoard session={session} />
      <div className="protocol-side">
        <div className="protocol-moves">
          {moves.map(({ icon, label, to }, at) => (
            <IconButton
              key={label}
              icon={icon}
              label={label}
              action={`protocol.move.${at}`}
              isFramed
              isDisabled={to === done}
              onPress={() => setDone(to)}
            />
          ))}
          <span className="muted">
            {done} of {steps.length}
          </span>
        </div>
        <div className="button-row protocol-commands" role="group" aria-label="Commands">
          {steps.map(({ label }, at) => (
            <Button
              key={at}
              className="button small"
              aria-current={at + 1 === done && 'step'}
              onPress={() => setDone(at + 1)}
            >
              {label}
            </Button>
          ))}
        </div>
        <Transcript exchanges={exchanges} hint="Step forward, or pick a command to go to it." />
      </div>
    </div>
  );
}
