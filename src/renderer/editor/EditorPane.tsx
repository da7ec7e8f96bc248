import './editor.css';
import { useCallback, useMemo, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { editorViews } from '../../kinds/editor-views.ts';
import { registry } from '../../kinds/index.ts';
import { runAction } from '../../kit/ui/actions/action.ts';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { pointOf } from '../../kit/ui/editor/walk.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { useAnalysis } from '../state/analysis.ts';
import { stillApplies } from '../state/basis.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { showDraft, useEditor } from '../state/editor.ts';
import { rework, runTask } from '../state/fixes.ts';
import { editLevel } from '../state/level-edits.ts';
import { notify } from '../state/notices.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { DragBadge } from './DragBadge.tsx';
import { Scrubber } from './Scrubber.tsx';

export function EditorPane(): ReactElement {
  const level = useCatalogue(levelOf);
  return (
    <section className="editor" aria-label="Editor">
      {level ? (
        <LevelEditor key={level.id} level={level} />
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
      <SidePanel>
        <Inspector />
      </SidePanel>
    </section>
  );
}

function LevelEditor({ level }: { level: StoredLevel }): ReactElement {
  const { draft, peek, walkPath, pointedFinding } = useEditor();
  const answer = useAnalysis((state) =>
    state.answer?.level.id === level.id ? state.answer : null,
  );
  const earlyFindings = useAnalysis(({ early, overtaken }) => early.findings ?? overtaken.findings);
  const { Editor, isEmpty } = editorViews[level.kind];
  const walk = answer && !isEmpty(answer.level) ? answer.analysis.walk : undefined;
  const point = useMemo(() => walk && walkPath && pointOf(walk, walkPath), [walk, walkPath]);
  const scrubber = useMemo(() => <Scrubber walk={walk ?? []} />, [walk]);
  const commit = useCallback<typeof editLevel>(
    (label, edited, mergeKey) => {
      if (stillApplies(label, level)) editLevel(label, edited, mergeKey);
      showDraft(null);
    },
    [level],
  );
  let findings = earlyFindings ?? answer?.analysis.findings ?? [];
  if (peek || point) findings = [];
  else if (pointedFinding && findings.includes(pointedFinding)) findings = [pointedFinding];
  return (
    <>
      <Editor
        level={level}
        shown={peek ?? draft ?? level}
        isPeeking={peek !== null}
        answer={peek ? null : answer}
        point={peek ? null : (point ?? null)}
        findings={findings}
        preview={showDraft}
        commit={commit}
        abandon={(label) => void stillApplies(label, level)}
        runTask={(label, task, input) => runTask(label, level, task, input)}
        tell={(title) => notify({ tone: 'info', title })}
        rework={rework}
      />
      {scrubber}
      <DragBadge />
    </>
  );
}
