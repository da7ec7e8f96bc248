import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-react';
import { createElement, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { standingMoves, type Run, type RunEvent } from '../../core/playtest/run.ts';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { clamped } from '../../kit/collections.ts';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { clockText } from '../../player/session/clock.ts';
import { usePosition } from '../../player/session/use-play.ts';
import { NotePins } from '../playtest/NotePins.tsx';
import { useQuery } from '../state/query.ts';
import { BarStrip, type Bar } from '../ui/BarStrip.tsx';
import { StillBoard } from '../../player/session/StillBoard.tsx';

interface ReplayProps {
  id: string;
  /** The moment to begin at. */
  at: number;
  /** How many notes the list has before this run's. */
  notesBefore: number;
  onClose(): void;
}

export function Replay({ id, ...props }: ReplayProps): ReactElement | null {
  const run = useQuery('runs.get', { id });
  const [showsProof, setShowsProof] = useState(false);
  if (!run) return null;
  const { Proof } = editorViewNamed(run.level.kind);
  return (
    <>
      {Proof && run.proof !== undefined && (
        <Button className="link proof-switch" onPress={() => setShowsProof(!showsProof)}>
          {showsProof ? 'Back to the moves' : 'Show the proof'}
        </Button>
      )}
      {Proof && showsProof ? (
        createElement(Proof, { level: run.level, proof: run.proof })
      ) : (
        <Timeline run={run} {...props} />
      )}
    </>
  );
}

/** A replay keeps the tester's rhythm, but does not sit through their long thinks. */
const [shortestWait, longestWait] = [150, 1200];

function Timeline({
  run,
  at,
  notesBefore,
  onClose,
}: Omit<ReplayProps, 'id'> & { run: Run }): ReactElement {
  const { level, events, notes } = run;
  const [index, setIndex] = useState(() => events.findLastIndex((event) => event.at < at));
  const [wantsPlay, setWantsPlay] = useState(false);
  const moves = useMemo(() => standingMoves(events.slice(0, index + 1)), [events, index]);
  const state = usePosition(level, moves);
  const waits = events.map((event, place) => event.at - (events[place - 1]?.at ?? 0));
  const hasNext = index + 1 < events.length;
  const isPlaying = wantsPlay && hasNext;
  const nextWait = waits[index + 1];

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => setIndex(index + 1),
      clamped(nextWait, shortestWait, longestWait),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, index, nextWait]);

  const event: RunEvent | undefined = events[index];
  const longest = waits.reduce((most, wait) => Math.max(most, wait), 1);
  const bars = events.map((each, place): Bar => ({
    height: waits[place] / longest,
    tone: `event-${each.type}`,
    isFlagged: each.type === 'move' && each.mistake !== undefined,
  }));
  const describe = (place: number): string =>
    `${clockText(events[place].at)} ${describeEvent(events[place])}`;
  return (
    <>
      <StillBoard level={level} state={state}>
        {event && event.type !== 'back' && (
          <path
            className={event.type === 'hint' ? 'play-look' : 'play-answer'}
            d={squaresPath(event.cells, 0.05)}
          />
        )}
        <NotePins cells={notes.map(({ cell }) => cell)} first={notesBefore + 1} />
      </StillBoard>
      <p className="run-event" role="status">
        {event ? describe(index) : '0:00 The start'}
      </p>
      <div className="scrubber timeline">
        <IconButton
          icon={ChevronLeft}
          label="Earlier"
          isFramed
          isDisabled={index < 0}
          onPress={() => setIndex(index - 1)}
        />
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the replay' : 'Play the replay'}
          isFramed
          onPress={() => {
            if (!hasNext) setIndex(-1);
            setWantsPlay(!isPlaying);
          }}
        />
        <IconButton
          icon={ChevronRight}
          label="Later"
          isFramed
          isDisabled={!hasNext}
          onPress={() => setIndex(index + 1)}
        />
        <BarStrip
          label="Timeline"
          bars={bars}
          selected={index}
          describe={describe}
          onSelect={setIndex}
        />
        <IconButton icon={X} label="Close the replay" isFramed onPress={onClose} />
      </div>
    </>
  );
}

function describeEvent(event: RunEvent): string {
  if (event.type === 'move' && event.isRestored) return 'A move is brought back';
  if (event.type === 'move') return event.mistake ? `A mistake: ${event.mistake}` : 'A move';
  if (event.type === 'back')
    return event.to === 0 ? 'Back to the start' : `Back to move ${event.to}`;
  return `A hint: ${['where to look', 'the reason', 'the move'][event.step - 1]}`;
}
