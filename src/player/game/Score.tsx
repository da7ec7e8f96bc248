import { Coins, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { mostStars } from '../../core/pack/economy.ts';
import { sumOf } from '../../kit/collections.ts';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';

export function Stars({ won, size }: { won: number; size: number }): ReactElement {
  const say = useSay();
  return (
    <span className="game-stars" role="img" aria-label={say('stars', { won, count: mostStars })}>
      {Array.from({ length: mostStars }, (_, index) => (
        <Star key={index} size={size} data-won={index < won} aria-hidden />
      ))}
    </span>
  );
}

export function StarTotal({ stages }: { stages: readonly { id: string }[] }): ReactElement {
  const [say, { saves }] = [useSay(), useGame()];
  const [won, count] = [
    sumOf(stages.map(({ id }) => saves.starsOf(id))),
    mostStars * stages.length,
  ];
  return (
    <span className="game-stars total" role="img" aria-label={say('stars', { won, count })}>
      <Star size={16} data-won aria-hidden /> {won} / {count}
    </span>
  );
}

export function Purse({ coins, sign = '' }: { coins: number; sign?: string }): ReactElement {
  return (
    <span
      key={coins}
      className="game-coins"
      role="img"
      aria-label={useSay()('coins', { count: coins })}
    >
      <Coins size={16} aria-hidden /> {sign}
      {coins}
    </span>
  );
}
