import { useEffect } from 'react';

const isInList = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.closest('.level-item') !== null;

function leaveList(): void {
  if (!isInList(document.activeElement)) return;
  // A board that is still loading takes the free focus when it comes.
  document.activeElement.blur();
  document.querySelector<HTMLElement>('.playtest .play-pane')?.focus({ preventScroll: true });
}

/** A click on a level hands the keys to the board. Arrows go on browsing the list. */
export function useBoardFocus(isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) return;
    function onChoose(event: MouseEvent): void {
      const isSelecting = event.shiftKey || event.ctrlKey || event.metaKey;
      if (!isSelecting && isInList(event.target)) requestAnimationFrame(leaveList);
    }
    leaveList();
    document.addEventListener('click', onChoose, true);
    return () => document.removeEventListener('click', onChoose, true);
  }, [isPlaying]);
}
