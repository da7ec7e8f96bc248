import { ArrowRight } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { TentsBoard } from '../../play/TentsBoard.tsx';
import { rules, type Rule } from '../../proof/rules.ts';
import { exampleOf } from './examples.ts';
import { NodeMarks } from './Marks.tsx';

const groups: [Rule['kind'], string][] = [
  ['direct', 'Direct rules'],
  ['case', 'Case rules'],
  ['contradiction', 'Contradictions'],
];

interface RulePanelProps {
  /** The rule that waits for its cell or line. */
  armed: Rule | null;
  onChoose(rule: Rule): void;
  children: ReactNode;
}

export function RulePanel({ armed, onChoose, children }: RulePanelProps): ReactElement {
  return (
    <div className="side-panel proof-rules">
      {groups.map(([kind, title]) => (
        <section key={kind} aria-label={title}>
          <h2 className="heading">{title}</h2>
          {rules
            .filter((rule) => rule.kind === kind)
            .map((rule) => (
              <button
                key={rule.id}
                className="proof-rule"
                aria-pressed={kind === 'direct' ? undefined : rule === armed}
                onClick={() => onChoose(rule)}
              >
                <RulePicture rule={rule} />
                <span>
                  <strong>{rule.name}</strong> <span className="muted">{rule.summary}</span>
                </span>
              </button>
            ))}
        </section>
      ))}
      {children}
    </div>
  );
}

const RulePicture = memo(function RulePicture({ rule }: { rule: Rule }) {
  const { level, tree } = exampleOf(rule);
  const [before, ...after] = tree.filter(({ kind }) => kind !== 'split');
  const boards = [before, ...after].map((node) => {
    const rowClues =
      node === before && level.rowClues[0] !== null ? [{ value: level.rowClues[0] }] : [];
    const width = level.grid[0].length + rowClues.length * 0.8;
    return (
      <svg key={node.id} viewBox={`0 0 ${width} 2`} width={width * 16} height={32}>
        <TentsBoard {...node.state} rowClues={rowClues} colClues={[]}>
          {node.kind === 'contradiction' && <NodeMarks node={node} />}
        </TentsBoard>
      </svg>
    );
  });
  return (
    <span className="proof-picture" aria-hidden>
      {boards[0]}
      <ArrowRight size={10} />
      {boards.slice(1)}
    </span>
  );
});
