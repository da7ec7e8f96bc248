import { useActions, type Action } from '../../../kit/ui/actions/action.ts';
import { turnAfter, type PlacedPiece } from '../play/placed-pieces.ts';
import { seatTurnOf, turnCount } from '../shape.ts';
import { withPiece, withTurnedShape } from './board-edits.ts';
import type { Focus } from './input.ts';
import { useFitSettings, type FitEditorProps } from './state.ts';

/** With Arrange, a turn is how the piece lies at its seat. With Cut, it changes a loose piece. */
export function usePieceActions(
  { level, commit }: FitEditorProps,
  selectable: readonly PlacedPiece[],
  selected: PlacedPiece | undefined,
  select: Focus['select'],
): void {
  const isArranging = useFitSettings(({ tool }) => tool === 'arrange');
  const piece = selected?.piece;
  const turning = (label: string, key: string, turn: 1 | 4): Action => ({
    id: `piece.turn${turn}`,
    label,
    menu: 'Tools',
    section: 4,
    keys: [key],
    enabled: piece !== undefined && (!isArranging || turnCount(level) > turn),
    run() {
      if (!piece) return;
      if (!isArranging) return commit(label, withTurnedShape(level, piece, turn));
      const next = turnAfter(seatTurnOf(level, piece), turn);
      commit(label, withPiece(level, { ...piece, turn: next }));
    },
  });
  const selecting = (label: string, key: string, by: number): Action => ({
    id: `piece.select${by}`,
    label,
    menu: 'Tools',
    section: 3,
    keys: [key],
    enabled: selectable.length > 0,
    run() {
      const index = selected ? selectable.indexOf(selected) + by : 0;
      select(selectable.at(index % selectable.length)?.piece.id ?? null);
    },
  });
  useActions([
    selecting('Select the previous piece', ',', -1),
    selecting('Select the next piece', '.', 1),
    turning('Turn the piece', 'R', 1),
    turning('Mirror the piece', 'M', 4),
    {
      id: 'piece.pin',
      label: piece?.pinned ? 'Unpin the piece' : 'Pin the piece',
      menu: 'Tools',
      section: 4,
      keys: ['I'],
      enabled: isArranging && piece?.seat !== undefined,
      run: () =>
        piece &&
        commit('Pin piece', withPiece(level, { ...piece, pinned: !piece.pinned || undefined })),
    },
  ]);
}
