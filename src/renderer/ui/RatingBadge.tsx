import type { ReactElement } from 'react';
import { sourceLabels } from '../../core/rated-as.ts';
import type { Rating } from '../../kit/analysis.ts';
import { capitalised } from '../../kit/words.ts';

export function RatingBadge({ rating }: { rating: Rating | null | undefined }): ReactElement {
  if (!rating) return <span className="badge unrated">–</span>;
  return (
    <span
      className={`badge ${rating.tier}`}
      title={`${capitalised(rating.tier)}, ${sourceLabels[rating.source]}`}
    >
      {rating.overall.toFixed(1)}
    </span>
  );
}
