import { CaretsToAxisDashedVertical, Pin, PinOff, RotateCw, Shapes } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { runAction } from '../../../kit/ui/actions/action.ts';
import { IconButton } from '../../../kit/ui/controls/Button.tsx';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import type { FitLevel } from '../level.ts';
import { figuresOf } from '../opening/check.ts';
import type { PlacedPiece } from '../play/placed-pieces.ts';
import { turnCount } from '../shape.ts';
import { knives } from './FitToolBar.tsx';
import { useFitSettings, useShownFit } from './state.ts';

export function CutOptions(): ReactElement {
  const { knife, showsShapes } = useFitSettings();
  return (
    <>
      <Segmented
        label="Way to cut"
        value={knife}
        options={knives.map(({ name, label }) => [name, label] as const)}
        onChange={(name) => useFitSettings.setState({ knife: name })}
      />
      <ToggleButton
        className="button small"
        isSelected={showsShapes}
        onChange={(isOn) => useFitSettings.setState({ showsShapes: isOn })}
      >
        <Shapes size={14} aria-hidden /> Loose pieces
      </ToggleButton>
      <Button className="button small" onPress={() => runAction('fit.tilings')}>
        Find tilings
      </Button>
    </>
  );
}

function OpeningFigures(): ReactElement {
  const figures = figuresOf(useShownFit().level);
  const percent = (share?: number): string =>
    share === undefined ? '–' : `${Math.round(share * 100)}%`;
  return (
    <>
      <span title="How large the board is drawn, against its size with no loose pieces">
        Kept <strong data-testid="kept">{percent(figures?.kept)}</strong>
      </span>
      <span title="How much of the space around the board the pieces fill">
        Fill density <strong>{percent(figures?.fillDensity)}</strong>
      </span>
    </>
  );
}

export function ArrangeOptions(props: { level: FitLevel; selected?: PlacedPiece }): ReactElement {
  const { level, selected } = props;
  const isPinned = selected?.piece.pinned ?? false;
  return (
    <>
      <OpeningFigures />
      <IconButton
        icon={isPinned ? PinOff : Pin}
        label={isPinned ? 'Unpin the piece' : 'Pin the piece'}
        action="piece.pin"
        isDisabled={!selected?.piece.seat}
        onPress={() => runAction('piece.pin')}
      />
      {turnCount(level) > 1 && (
        <TurnButtons canMirror={turnCount(level) > 4} isDisabled={!selected} />
      )}
    </>
  );
}

export function TurnButtons(props: { canMirror: boolean; isDisabled?: boolean }): ReactElement {
  return (
    <>
      <IconButton
        icon={RotateCw}
        label="Turn the piece"
        action="piece.turn1"
        isDisabled={props.isDisabled}
        onPress={() => runAction('piece.turn1')}
      />
      <IconButton
        icon={CaretsToAxisDashedVertical}
        label="Mirror the piece"
        action="piece.turn4"
        isDisabled={props.isDisabled || !props.canMirror}
        onPress={() => runAction('piece.turn4')}
      />
    </>
  );
}
