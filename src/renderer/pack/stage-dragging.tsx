import { DropIndicator, useDragAndDrop, type DragAndDropHooks } from 'react-aria-components';
import { currentPack, useCatalogue } from '../state/catalogue.ts';
import { moveStages } from '../state/pack-edits.ts';

/** Lets a list of the open pack's levels be reordered by dragging. */
export function useStageDragging(isInPlayOrder = true): DragAndDropHooks<{ id: string }> {
  const isDisabled = useCatalogue(({ packId }) => packId === null) || !isInPlayOrder;
  return useDragAndDrop<{ id: string }>({
    isDisabled,
    getItems: (keys) => [...keys].map((key) => ({ 'application/x-levelproof-stage': String(key) })),
    renderDropIndicator: (target) => <DropIndicator className="drop-line" target={target} />,
    onReorder({ keys, target }) {
      const pack = currentPack();
      if (!pack || target.dropPosition === 'on') return;
      moveStages(pack, new Set([...keys].map(String)), String(target.key), target.dropPosition);
    },
  }).dragAndDropHooks;
}
