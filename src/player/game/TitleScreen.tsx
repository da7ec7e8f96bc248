import { Map as MapIcon, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { tiers } from '../../kit/analysis.ts';
import { useArtwork } from '../../kit/ui/dress.ts';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';
import { Purse, StarTotal } from './Score.tsx';
import { SettingsButton } from './Settings.tsx';

export function TitleScreen(): ReactElement {
  const [say, { brand, catalog, saves, router, isInset }] = [useSay(), useGame()];
  const [logo, artwork] = [useArtwork('logo'), useArtwork('title')];
  const next = catalog.stages.find(({ id }) => !saves.cleared.has(id));
  return (
    <main className="game-title">
      {artwork ? <img className="game-artwork" src={artwork} alt="" /> : <Tiles />}
      <div className="game-title-text">
        {logo && <img className="game-logo" src={logo} alt="" />}
        <h1>{brand.name}</h1>
        {saves.cleared.size > 0 && (
          <p className="game-totals">
            <StarTotal stages={catalog.stages} /> <Purse coins={saves.coins} />
          </p>
        )}
        {next && (
          <button
            className="button primary"
            autoFocus={!isInset}
            onClick={() => router.go({ screen: 'stage', id: next.id })}
          >
            <Play size={17} aria-hidden />{' '}
            {say(saves.hasStarted ? 'title.continue' : 'title.start')}
          </button>
        )}
        <button className="button" onClick={() => router.go({ screen: 'map' })}>
          <MapIcon size={17} aria-hidden /> {say('map.stages')}
        </button>
      </div>
      <SettingsButton />
    </main>
  );
}

const tiles = ['001.2', '0.112', '33412', '.344.'];

/** The picture of a game that has none of its own. */
function Tiles(): ReactElement {
  return (
    <svg className="game-artwork tiles" viewBox="-1 -1 7 6" aria-hidden>
      {tiles.flatMap((letters, y) =>
        [...letters].map((letter, x) => (
          <rect
            key={`${x} ${y}`}
            className={tiers[Number(letter)] ?? 'unrated'}
            x={x + 0.05}
            y={y + 0.05}
            width=".9"
            height=".9"
            rx=".16"
            style={{ animationDelay: `${40 * (x + y)}ms` }}
          />
        )),
      )}
    </svg>
  );
}
