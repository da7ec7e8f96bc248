import './proof.css';
import { Eraser, Merge, Undo2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import type { TentsLevel } from '../../../engine/tents/level.ts';
import { apply } from '../../../engine/tents/play.ts';
import { StageContext } from '../../../player/Stage.tsx';
import { TentsPlay } from '../../../player/tents/TentsPlay.tsx';
import { useActions } from '../../actions/action.ts';
import type { ProofProps } from '../../kind-view.ts';
import { SidePanel } from '../../shell/SidePanel.tsx';
import { cellsChanged, Marks, NodeMarks } from './Marks.tsx';
import { PickBoard } from './PickBoard.tsx';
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
      <div ref={desk} className="play-screen" data-picking={armed && true}>
        {!isReadOnly && <ProofBar proving={proving} />}
        <StageContext value={{ overlay }}>
          {armed ? (
            <PickBoard
              key={armed.id}
              level={level}
              state={node.state}
              onPick={proving.pick}
              onCancel={proving.clear}
            />
          ) : (
            <TentsPlay
              level={level}
              state={pending ? apply(level, node.state, pending) : node.state}
              faults={[]}
              onMove={proving.canStep ? proving.mark : undefined}
            />
          )}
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
  const { canUndo, undo, clear, merge } = proving;
  const [canClear, canMerge] = [proving.pending !== undefined, proving.split !== undefined];
  const inEdit = { menu: 'Edit', section: 1 } as const;
  const inTools = { menu: 'Tools', section: 1 } as const;
  useActions([
    // These two take the place of the catalogue's undo and redo.
    { id: 'undo', label: 'Undo step', keys: ['Mod+Z'], enabled: canUndo, run: undo, ...inEdit },
    { id: 'redo', label: 'Redo', enabled: false, run: () => undefined, ...inEdit },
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
    <div
      className="play-bar"
      role="group"
      aria-label="Proof"
      onMouseDown={(event) => event.preventDefault()}
    >
      <button className="button" disabled={!canUndo} onClick={undo}>
        <Undo2 size={15} aria-hidden /> Undo
      </button>
      <button className="button" disabled={!canClear} onClick={clear}>
        <Eraser size={15} aria-hidden /> Clear marks
      </button>
      <button className="button" disabled={!canMerge} onClick={merge}>
        <Merge size={15} aria-hidden /> Merge cases <kbd>M</kbd>
      </button>
    </div>
  );
}
