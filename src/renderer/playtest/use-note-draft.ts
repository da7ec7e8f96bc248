import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { Cell } from '../../kit/cell.ts';
import type { Picking } from '../../kit/ui/board/PlayPane.tsx';
import type { Play } from '../../player/session/use-play.ts';
import { useLeaving } from '../catalogue-files/leaving.ts';
import { notePlace } from './note-place.ts';

/** The note that the tester is writing. */
export interface NoteDraft {
  /** For the element that it is written in. */
  fieldId: string;
  text: string;
  cell?: Cell;
  /** Present while the board asks for the cell. */
  picking?: Picking;
  setText(text: string): void;
  setPinned(isPinned: boolean): void;
  /** Makes it a note of the run, unless it is blank. */
  add(): void;
}

export function useNoteDraft({ run, amend, now }: Play): NoteDraft {
  const fieldId = useId();
  const [text, setText] = useState('');
  const [pin, setPin] = useState<Cell | 'picking'>();
  const cell = pin === 'picking' ? undefined : pin;

  function add(): void {
    if (text.trim() === '') return;
    const note = { id: crypto.randomUUID(), at: now(), text: text.trim(), cell };
    amend({ notes: [...run.notes, note] });
    setText('');
    setPin(undefined);
  }

  // A note that was written but not added would be lost with the level, or with the window.
  const keep = useEffectEvent(add);
  useEffect(() => {
    const stopWatching = useLeaving.subscribe(({ isLeaving }) => isLeaving && keep());
    return () => {
      stopWatching();
      keep();
    };
  }, []);

  function endPicking(picked?: Cell): void {
    setPin(picked);
    // The press that picked gives the board the focus once it has been handled.
    setTimeout(() => document.getElementById(fieldId)?.focus());
  }
  const picking: Picking = {
    label: 'Pick the cell of the note',
    name: (place) => notePlace(run.level, place),
    pick: endPicking,
    cancel: endPicking,
  };
  return {
    fieldId,
    text,
    cell,
    setText,
    add,
    picking: pin === 'picking' ? picking : undefined,
    setPinned: (isPinned) => setPin(isPinned ? 'picking' : undefined),
  };
}
