import './editor.css';
import { useCallback, useMemo, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { allKinds } from '../../engine/registry.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { runAction } from '../actions/action.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { SidePanel } from '../shell/SidePanel.tsx';
import { useAnalysis } from '../state/analysis.ts';
import { stillApplies } from '../state/basis.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { showDraft, useEditor } from '../state/editor.ts';
import { rework } from '../state/fixes.ts';
import { editLevel } from '../state/level-edits.ts';
import { pointOf } from '../state/walk.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { views } from '../views.ts';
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
          {allKinds.map(({ name, label }) => (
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
  const { Editor, isEmpty } = views[level.kind];
  const walk = answer && !isEmpty(answer.level) ? answer.analysis.walk : undefined;
  const point = useMemo(() => walk && walkPath && pointOf(walk, walkPath), [walk, walkPath]);
  const scrubber = useMemo(() => <Scrubber walk={walk ?? []} />, [walk]);
  const commit = useCallback<typeof editLevel>(
    (label, edited, run) => {
      if (stillApplies(label, level)) editLevel(label, edited, run);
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
        rework={rework}
      />
      {scrubber}
      <DragBadge />
    </>
  );
}
