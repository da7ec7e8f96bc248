import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { titleOf } from '../../core/registry.ts';
import { registry } from '../../kinds/index.ts';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { capitalised } from '../../kit/words.ts';
import * as tray from '../state/candidates.ts';
import { LevelPicture } from '../ui/LevelPicture.tsx';
import { RatingBadge } from '../ui/RatingBadge.tsx';

const sides = [
  ['puzzle', 'Puzzle'],
  ['solution', 'Solution'],
] as const;

/** Stands where the board is, while a candidate is looked at. */
export function CandidatePreview({ candidate }: { candidate: tray.Proposed }): ReactElement {
  const [side, setSide] = useState<'puzzle' | 'solution'>('puzzle');
  return (
    <div className="candidate-preview">
      <div className="button-row">
        <Segmented<typeof side> label="Show" value={side} options={sides} onChange={setSide} />
        <Button className="button" onPress={() => tray.preview(null)}>
          Back to the editor
        </Button>
      </div>
      <LevelPicture
        level={candidate.level}
        solution={side === 'solution' ? candidate.solution : undefined}
      />
    </div>
  );
}

export function CandidateDetails({ candidate }: { candidate: tray.Proposed }): ReactElement {
  const { level, rating, techniques, misses, request } = candidate;
  const origin = tray.originOf(candidate);
  return (
    <aside className="candidate-details" aria-label="Candidate">
      <h2>{titleOf(registry, level)}</h2>
      <p className="muted">
        A candidate, found with the seed “{request.seed}”. It is in no pack yet.
      </p>
      {rating && (
        <p>
          <RatingBadge rating={rating} /> {capitalised(rating.tier)}
        </p>
      )}
      {misses.length > 0 && (
        <p className="candidate-failure">It misses the brief. {misses.join(' ')}</p>
      )}
      <h3 className="heading">Techniques, easiest first</h3>
      <ul>
        {(techniques[0] ? techniques : ['None']).map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      {origin && (
        <Button className="button primary" onPress={() => tray.replaceOrigin(candidate)}>
          Use for “{titleOf(registry, origin)}”
        </Button>
      )}
      <Button
        className={origin ? 'button' : 'button primary'}
        onPress={() => void tray.keep([candidate])}
      >
        Keep as a new level
      </Button>
      <Button className="button" onPress={() => void tray.searchMoreLike(candidate)}>
        More like this
      </Button>
      <Button className="button" onPress={() => tray.discard([candidate])}>
        Discard
      </Button>
    </aside>
  );
}
