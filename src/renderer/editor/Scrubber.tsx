import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Step } from '../../kit/analysis.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { counted } from '../../kit/words.ts';
import { showStep, useEditor } from '../state/editor.ts';
import { BarStrip, type Bar } from '../ui/BarStrip.tsx';

const timePerStep = 800;

/** One bar for each step of the walk, as tall as the step has choices. */
export function Scrubber({ walk }: { walk: readonly Step[] }): ReactElement {
  const index = useEditor(({ walkPath }) =>
    walkPath && walkPath[0] < walk.length ? walkPath[0] : -1,
  );
  const [played, setPlayed] = useState<readonly Step[] | null>(null);
  const hasNext = index + 1 < walk.length;
  const isPlaying = played === walk && index >= 0 && hasNext;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => {
      showStep([index + 1]);
      if (index + 2 === walk.length) setPlayed(null);
    }, timePerStep);
    return () => clearTimeout(timer);
  }, [isPlaying, index, walk]);

  function go(to: number): void {
    setPlayed(null);
    showStep(to < 0 ? null : [to]);
  }

  function togglePlaying(): void {
    setPlayed(isPlaying ? null : walk);
    if (!isPlaying) showStep([hasNext ? index + 1 : 0]);
  }

  const inMenu = { menu: 'View', section: 4 } as const;
  const back = {
    label: 'Previous step',
    keys: ['['],
    enabled: index >= 0,
    run: () => go(index - 1),
  };
  const next = { label: 'Next step', keys: [']'], enabled: hasNext, run: () => go(index + 1) };
  const play = {
    label: isPlaying ? 'Pause the walk' : 'Play the walk',
    keys: ['W'],
    enabled: walk.length > 0,
    run: togglePlaying,
  };
  const leave = {
    label: 'Leave the walk',
    keys: ['Escape'],
    enabled: index >= 0,
    run: () => go(-1),
  };
  const actions = { back, next, play, leave };
  useActions(
    Object.entries(actions).map(([name, action]) => ({
      id: `walk.${name}`,
      ...inMenu,
      ...action,
    })),
  );
  const button = (name: keyof typeof actions, icon: typeof X): ReactElement => (
    <IconButton
      icon={icon}
      label={actions[name].label}
      action={`walk.${name}`}
      isFramed
      isDisabled={!actions[name].enabled}
      onPress={actions[name].run}
    />
  );

  const hardest = walk.reduce((most, { choices }) => Math.max(most, choices), 3);
  const bars = walk.map(({ choices }, at): Bar => ({
    height: choices / hardest,
    tone: at < index ? 'done' : 'ahead',
  }));
  return (
    <>
      {button('back', ChevronLeft)}
      {button('play', isPlaying ? Pause : Play)}
      {button('next', ChevronRight)}

      <BarStrip
        label="Step"
        bars={bars}
        selected={index}
        describe={(at) => `${at + 1}. ${walk[at].name}`}
        onSelect={go}
      />
      <span className="scrubber-count">
        {index < 0 ? counted(walk.length, 'step') : `Step ${index + 1} of ${walk.length}`}
      </span>
      <span style={{ visibility: index < 0 ? 'hidden' : undefined }}>{button('leave', X)}</span>
    </>
  );
}
