import './proof.css';
import { Eraser, Merge, Undo2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useActions } from '../../../../kit/ui/actions/action.ts';
import { undoActions } from '../../../../kit/ui/actions/undo-actions.ts';
import { keepFocus } from '../../../../kit/ui/board/BoardPane.tsx';
import { PlayPaneContext } from '../../../../kit/ui/board/PlayPane.tsx';
import { Keys } from '../../../../kit/ui/controls/Button.tsx';
import type { ProofProps } from '../../../../kit/ui/editor/editor-view.ts';
import { SidePanel } from '../../../../kit/ui/editor/SidePanel.tsx';
import type { TentsLevel } from '../../level.ts';
import { apply } from '../../moves.ts';
import { TentsPlay } from '../../play/TentsPlay.tsx';
import { cellsOfMove, Marks, NodeMarks } from './Marks.tsx';
import { pickingFor } from './picking.ts';
import { ProofOutline } from './ProofOutline.tsx';
import { ProofStatus } from './ProofStatus.tsx';
import { RulePanel } from './RulePanel.tsx';
import { useProof, type Proving } from './use-proof.ts';

export function TentsProof(props: ProofProps<TentsLevel>): ReactElement {
  const { level, notes } = props;
  const isReadOnly = props.onChange === undefined;
  const proving = useProof(props);
  const { tree, node, pending, armed, refusal } = proving;
  const screen = useRef<HTMLDivElement>(null);
  const overlay = (
    <>
      {pending ? (
        <Marks look="play-answer" cells={cellsOfMove(pending)} />
      ) : (
        <NodeMarks node={node} />
      )}
      <Marks look="play-fault" cells={refusal?.cell ? [refusal.cell] : []} />
      {notes?.pins}
    </>
  );
  return (
    <div className="proof">
      <ProofOutline tree={tree} selected={node.id} onSelect={proving.select} />
      <div ref={screen} className="play-screen">
        {!isReadOnly && <ProofBar proving={proving} />}
        <PlayPaneContext value={{ overlay, picking: notes?.picking ?? pickingFor(level, proving) }}>
          <TentsPlay
            level={level}
            state={pending ? apply(level, node.state, pending) : node.state}
            faults={[]}
            onMove={proving.canStep && !armed ? proving.mark : undefined}
          />
        </PlayPaneContext>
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
              screen.current?.querySelector<HTMLElement>('.play-pane')?.focus();
            }}
          >
            {notes?.panel}
          </RulePanel>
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
