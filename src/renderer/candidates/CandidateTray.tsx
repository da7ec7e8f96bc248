import './candidates.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Check, Trash2 } from 'lucide-react';
import { memo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { Drawer } from '../../kit/ui/editor/Drawer.tsx';
import { counted } from '../../kit/words.ts';
import * as tray from '../state/candidates.ts';
import { drawnSolutionOf, LevelPicture } from '../ui/LevelPicture.tsx';
import { RatingBadge } from '../ui/RatingBadge.tsx';

const cardWidth = 164;

export function CandidateTray(): ReactElement | null {
  return tray.useCandidates((state) => state.isOpen) ? <OpenTray /> : null;
}

function OpenTray(): ReactElement {
  const { candidates, previewed, ticket, failure } = tray.useCandidates();
  const strip = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing here is memoised by a compiler.
  const cards = useVirtualizer({
    horizontal: true,
    count: candidates.length,
    getScrollElement: () => strip.current,
    estimateSize: () => cardWidth,
    overscan: 4,
  });
  const meeting = candidates.filter(({ misses }) => misses.length === 0);
  function step(by: number): void {
    const index = previewed ? candidates.indexOf(previewed) + by : 0;
    if (!candidates[index]) return;
    tray.preview(candidates[index]);
    cards.scrollToIndex(index);
  }
  const actionOf = (id: string, label: string, enabled: boolean, run: () => unknown): Action => ({
    id: `candidates.${id}`,
    label,
    enabled,
    run,
    menu: 'Level',
    section: 7,
  });
  const forPreviewed = (id: string, label: string, run: (it: tray.Proposed) => unknown): Action =>
    actionOf(id, label, previewed !== null, () => previewed && run(previewed));
  useActions([
    actionOf('next', 'Preview the next candidate', candidates.length > 0, () => step(1)),
    forPreviewed('keep', 'Keep this candidate', (it) => tray.keep([it])),
    forPreviewed('discard', 'Discard this candidate', (it) => tray.discard([it])),
    forPreviewed('more', 'More like this candidate', tray.searchMoreLike),
    actionOf('all', 'Keep all candidates', meeting.length > 0, () => tray.keep(meeting)),
    actionOf('close', 'Discard all candidates', true, tray.closeTray),
  ]);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && previewed) tray.preview(null);
    else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight')
      step(event.key === 'ArrowLeft' ? -1 : 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <Drawer
      title="Candidates"
      onClose={tray.closeTray}
      controls={
        <>
          <span className="muted" role="status">
            {ticket !== null && 'Searching… '}
            {counted(meeting.length, 'level')} found
          </span>
          {ticket !== null && (
            <Button className="button small" onPress={tray.stopSearch}>
              Stop
            </Button>
          )}
          <Button
            className="button small"
            isDisabled={!meeting[0]}
            onPress={() => void tray.keep(meeting)}
          >
            Keep all
          </Button>
        </>
      }
    >
      {failure && (
        <p className="candidate-failure" role="alert">
          {failure}
        </p>
      )}
      <div ref={strip} className="candidate-strip" hidden={!candidates[0]} onKeyDown={onKeyDown}>
        <div role="list" style={{ width: cards.getTotalSize() }}>
          {cards.getVirtualItems().map(({ index, start }) => (
            <Card
              key={candidates[index].key}
              candidate={candidates[index]}
              number={index + 1}
              left={start}
              isPreviewed={candidates[index] === previewed}
            />
          ))}
        </div>
      </div>
    </Drawer>
  );
}

interface CardProps {
  candidate: tray.Proposed;
  number: number;
  left: number;
  isPreviewed: boolean;
}

const Card = memo(function Card({ candidate, number, left, isPreviewed }: CardProps) {
  const { level, rating, techniques, misses } = candidate;
  const note = misses.join(' ') || (level.title ?? techniques.toReversed().slice(0, 2).join(', '));
  return (
    <div className="candidate" role="listitem" style={{ left, width: cardWidth - 8 }}>
      <button
        aria-label={`Preview candidate ${number}`}
        aria-pressed={isPreviewed}
        onClick={() => tray.preview(isPreviewed ? null : candidate)}
      >
        <LevelPicture level={level} solution={drawnSolutionOf(level)} />
      </button>
      <small data-misses={misses.length > 0} title={[...misses, techniques.join(', ')].join(' ')}>
        {note || 'No technique'}
      </small>
      <footer>
        <RatingBadge rating={rating} />
        <IconButton
          icon={Trash2}
          label={`Discard candidate ${number}`}
          onPress={() => tray.discard([candidate])}
        />
        <IconButton
          icon={Check}
          label={`Keep candidate ${number}`}
          onPress={() => void tray.keep([candidate])}
        />
      </footer>
    </div>
  );
});
