import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';
import { SettingsButton } from './Settings.tsx';

interface BarProps {
  title: string;
  back?: 'title' | 'map';
  children: ReactNode;
}

/** The top of the map and of a stage, with any trouble in saving under it. */
export function Bar({ title, back, children }: BarProps): ReactElement {
  const [say, { router, saves, isForTesters }] = [useSay(), useGame()];
  return (
    <>
      <header className="game-bar">
        {back && (
          <button
            className="button icon quiet"
            aria-label={say(back === 'map' ? 'map.stages' : 'map.home')}
            onClick={() => router.go({ screen: back })}
          >
            <ChevronLeft size={22} aria-hidden />
          </button>
        )}
        <h1>{title}</h1>
        {children}
        <SettingsButton />
      </header>
      {saves.trouble && (
        <p className="game-warning" role="status">
          {say(`storage.${saves.trouble}`)} {isForTesters && say('tester.saveSoon')}
        </p>
      )}
    </>
  );
}
