import './proof.css';
import { Eraser, Merge, Undo2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import type { TentsLevel } from '../../../engine/tents/level.ts';
import { apply } from '../../../engine/tents/play.ts';
import { keepFocus } from '../../../player/BoardPane.tsx';
import { StageContext } from '../../../player/Stage.tsx';
import { TentsPlay } from '../../../player/tents/TentsPlay.tsx';
import { useActions } from '../../actions/action.ts';
import { undoActions } from '../../actions/undo-actions.ts';
import type { ProofProps } from '../../kind-view.ts';
import { SidePanel } from '../../shell/SidePanel.tsx';
import { Keys } from '../../ui/Button.tsx';
import { cellsChanged, Marks, NodeMarks } from './Marks.tsx';
import { pickingFor } from './picking.ts';
import { ProofOutline } from './ProofOutline.tsx';
import { ProofStatus } from './ProofStatus.tsx';
import { RulePanel } from './RulePanel.tsx';
import { useProof, type Proving } from './use-proof.ts';

export function TentsProof(props: ProofProps<TentsLevel>): ReactElement {
  const { level } = props;
  const isReadOnly = props.onChange === undefined;
  const proving = useProof(props);
  const { tree, node, pending, armed, refusal } = proving;
  const desk = useRef<HTMLDivElement>(null);
  const overlay = (
    <>
      {pending ? (
        <Marks look="play-answer" cells={cellsChanged(pending)} />
      ) : (
        <NodeMarks node={node} />
      )}
      <Marks look="play-fault" cells={refusal?.cell ? [refusal.cell] : []} />
    </>
  );
  return (
    <div className="proof">
      <ProofOutline tree={tree} selected={node.id} onSelect={proving.select} />
      <div ref={desk} className="play-screen">
        {!isReadOnly && <ProofBar proving={proving} />}
        <StageContext value={{ overlay, picking: pickingFor(level, proving) }}>
          <TentsPlay
            level={level}
            state={pending ? apply(level, node.state, pending) : node.state}
            faults={[]}
            onMove={proving.canStep && !armed ? proving.mark : undefined}
          />
        </StageContext>
        <div className="play-foot" role="status">
          <ProofStatus proving={proving} isReadOnly={isReadOnly} />
        </div>
      </div>
      {!isReadOnly && (
        <SidePanel>
          <RulePanel
            armed={armed ?? null}
            onChoose={(rule) => {
              proving.choose(rule);
              desk.current?.querySelector<HTMLElement>('.stage')?.focus();
            }}
          />
        </SidePanel>
      )}
    </div>
  );
}

function ProofBar({ proving }: { proving: Proving }): ReactElement {
  const { canUndo, canRedo, undo, redo, clear, merge } = proving;
  const [canClear, canMerge] = [proving.pending !== undefined, proving.split !== undefined];
  const inTools = { menu: 'Tools', section: 1 } as const;
  useActions([
    ...undoActions(
      { label: 'Undo step', enabled: canUndo, run: undo },
      { label: 'Redo step', enabled: canRedo, run: redo },
    ),
    { id: 'proof.clear', label: 'Clear marks', enabled: canClear, run: clear, ...inTools },
    {
      id: 'proof.merge',
      label: 'Merge cases',
      keys: ['M'],
      enabled: canMerge,
      run: merge,
      ...inTools,
    },
  ]);
  return (
    <div className="play-bar" role="group" aria-label="Proof" onMouseDown={keepFocus}>
      <button className="button" disabled={!canUndo} onClick={undo}>
        <Undo2 size={15} aria-hidden /> Undo
      </button>
      <button className="button" disabled={!canClear} onClick={clear}>
        <Eraser size={15} aria-hidden /> Clear marks
      </button>
      <button className="button" disabled={!canMerge} onClick={merge}>
        <Merge size={15} aria-hidden /> Merge cases <Keys action="proof.merge" />
      </button>
    </div>
  );
}
