import { Guarded } from '../ui/Guarded.tsx';
import './editor.css';
import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { registry } from '../../kinds/index.ts';
import type { Finding } from '../../kit/analysis.ts';
import type { Level } from '../../kit/level.ts';
import { runAction } from '../../kit/ui/actions/action.ts';
import { ShownContext, type Answer } from '../../kit/ui/editor/editor-view.ts';
import { withImages } from '../../kit/ui/editor/regions.ts';
import { turnsOf, useShaping } from '../../kit/ui/editor/shaping.ts';
import { ShapingTools } from '../../kit/ui/editor/ShapingTools.tsx';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { pointOf } from '../../kit/ui/editor/walk.ts';
import { CandidateDetails, CandidatePreview } from '../candidates/CandidatePreview.tsx';
import { CandidateTray } from '../candidates/CandidateTray.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { useOpenNotes } from '../inspector/OpenNotes.tsx';
import { NotePins } from '../playtest/NotePins.tsx';
import { diagnosisOf, useAnalysis } from '../state/analysis.ts';
import { stillApplies } from '../state/basis.ts';
import { useCandidates } from '../state/candidates.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { showDraft, useEditor } from '../state/editor.ts';
import { rework, runTask } from '../state/fixes.ts';
import { editLevel } from '../state/level-edits.ts';
import { notify } from '../state/notices.ts';
import { showDialog, useWindow } from '../state/window.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { DragBadge } from './DragBadge.tsx';
import { Scrubber } from './Scrubber.tsx';

export function EditorPane(): ReactElement {
  const level = useCatalogue(levelOf);
  const previewed = useCandidates((state) => state.previewed);
  return (
    <section className="editor" aria-label="Editor">
      {previewed ? (
        <CandidatePreview candidate={previewed} />
      ) : level ? (
        <Guarded key={level.id}>
          <LevelEditor level={level} />
        </Guarded>
      ) : (
        <EmptyState
          title="No level is open"
          advice="Start one from an empty board, or paste a puzzle that you have copied."
        >
          {registry.kinds.map(({ name, label }) => (
            <Button key={name} className="button primary" onPress={() => runAction(`new.${name}`)}>
              New {label} level
            </Button>
          ))}
          <Button className="button" onPress={() => runAction('import')}>
            Import levels…
          </Button>
        </EmptyState>
      )}
      <CandidateTray />
      <SidePanel>
        {previewed ? <CandidateDetails candidate={previewed} /> : <Inspector />}
      </SidePanel>
    </section>
  );
}

/** An import may give a level's id to one of another kind. */
function useAnswerFor({ id, kind }: StoredLevel, isWanted = true): Answer | null {
  return useAnalysis(({ answer }) =>
    isWanted && answer?.level.id === id && answer.level.kind === kind ? answer : null,
  );
}

/** It watches nothing that a drag changes, so the tools are not drawn again. */
function LevelEditor({ level }: { level: StoredLevel }): ReactElement {
  const peek = useEditor((state) => state.peek);
  const walkPath = useEditor((state) => state.walkPath);
  const walked = useAnswerFor(level, walkPath !== null);
  const { Editor, isEmpty, canvas } = editorViewNamed(level.kind);
  const point = useMemo(() => {
    if (!walked || !walkPath || isEmpty(walked.level)) return null;
    const place = pointOf(walked.analysis.walk, walkPath);
    return place && { ...place, level: walked.level };
  }, [walked, walkPath, isEmpty]);
  const editing = {
    level,
    preview: showDraft,
    commit(label: string, edited: Level, mergeKey?: string): void {
      if (stillApplies(label, level)) editLevel(label, edited, mergeKey);
      showDraft(null);
    },
    abandon: (label: string): void => void stillApplies(label, level),
    tell: (title: string): void => void notify({ tone: 'info', title, topic: 'editor' }),
  };
  return (
    <>
      <ShownOnBoard level={level}>
        <ShapingTools {...editing} canvas={canvas} onComplete={() => showDialog('complete')}>
          <Editor
            {...editing}
            peek={peek}
            point={peek ? null : point}
            analysed={() => {
              const { answer } = useAnalysis.getState();
              return answer?.level === level ? answer.analysis : null;
            }}
            withSymmetry={(edited) =>
              withImages(canvas, level, edited, turnsOf(canvas, useShaping.getState().symmetry))
            }
            runTask={(label, task, input) => runTask(label, level, task, input)}
            rework={rework}
          />
        </ShapingTools>
      </ShownOnBoard>
      <WalkScrubber level={level} />
      <DragBadge />
    </>
  );
}

const none: never[] = [];

/** The last answer is drawn for a blink, so that nothing flickers, and then only what is current. */
function ShownOnBoard({ level, children }: { level: StoredLevel; children: ReactNode }): ReactNode {
  const peek = useEditor((state) => state.peek);
  const pointedFinding = useEditor((state) => state.pointedFinding);
  const showsPitfalls = useWindow((state) => state.showsPitfalls);
  const draft = useAnalysis((state) => state.drawn);
  const lastAnswer = useAnswerFor(level);
  const isLate = useAnalysis((state) => state.isLate);
  const findings = useAnalysis((state): readonly Finding[] | undefined => {
    if (state.early?.isCurrent) return diagnosisOf(state)?.findings;
    if (!state.isLate) return lastAnswer?.analysis.findings;
    return state.isSolving || !state.judgement?.findings[0] ? none : state.judgement.findings;
  });
  const pointed = findings?.find((finding) => finding === pointedFinding) ?? null;
  const marked = pointed ? [pointed] : (findings ?? none);
  const shown = {
    level: peek ?? draft ?? level,
    answer: peek || isLate ? null : lastAnswer,
    lastAnswer,
    findings: peek ? none : marked,
    pointed,
    notes: <OpenPins levelId={level.id} />,
    pitfalls:
      (showsPitfalls && !peek && !isLate && lastAnswer?.analysis.hardness?.pitfalls) || none,
  };
  return <ShownContext value={shown}>{children}</ShownContext>;
}

const OpenPins = memo(function OpenPins({ levelId }: { levelId: string }) {
  return <NotePins cells={useOpenNotes(levelId).map(({ cell }) => cell)} />;
});

function WalkScrubber({ level }: { level: StoredLevel }): ReactElement {
  const answer = useAnswerFor(level);
  const hasWalk = answer && !editorViewNamed(level.kind).isEmpty(answer.level);
  const walk = hasWalk && answer.analysis.walk.length > 0 ? answer.analysis.walk : none;
  const scrubber = useMemo(() => <Scrubber walk={walk} />, [walk]);
  return (
    <div className="scrubber dimmed-when-late" data-late={useAnalysis(({ isLate }) => isLate)}>
      {scrubber}
    </div>
  );
}
