import { Check, CornerDownRight, Flag, Merge, Split, X } from 'lucide-react';
import { createElement, useEffect, useRef, type ReactElement } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { isClosed, isLive, outline, tipOf } from '../../proof/tester-proof-tree.ts';
import type { ProofNode, ProofTree } from '../../proof/tester-proof-tree.ts';

const icons = {
  start: Flag,
  direct: Check,
  split: Split,
  case: CornerDownRight,
  contradiction: X,
  merge: Merge,
};

interface ProofOutlineProps {
  tree: ProofTree;
  selected: number;
  onSelect(id: number): void;
}

function statusOf(tree: ProofTree, { id }: ProofNode): string {
  if (isClosed(tree, id)) return 'closed';
  return isLive(tree, tipOf(tree, id)) ? 'open' : 'merged';
}

export function ProofOutline({ tree, selected, onSelect }: ProofOutlineProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The list draws a new item a moment after it is given one.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [selected]);
  return (
    <ListBox
      ref={list}
      className="proof-outline"
      aria-label="Proof tree"
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={[String(selected)]}
      onSelectionChange={([id]) => onSelect(Number(id))}
    >
      {outline(tree).map(({ node, depth }) => (
        <ListBoxItem
          key={node.id}
          id={String(node.id)}
          textValue={node.title}
          className="proof-node"
          data-kind={node.kind}
        >
          <span className="proof-rails" style={{ width: depth * 12 }} />
          {createElement(icons[node.kind], { size: 14, 'aria-hidden': true })}
          <span className="proof-title">
            {node.title} {node.kind === 'case' && <small>{statusOf(tree, node)}</small>}
          </span>
        </ListBoxItem>
      ))}
    </ListBox>
  );
}
