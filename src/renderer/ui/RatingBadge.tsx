import type { ReactElement } from 'react';
import type { Rating } from '../../kit/analysis.ts';

export function RatingBadge({ rating }: { rating: Rating | null | undefined }): ReactElement {
  if (!rating) return <span className="badge unrated">–</span>;
  return (
    <span className={`badge ${rating.tier}`} title={`Estimated ${rating.tier}`}>
      {rating.overall.toFixed(1)}
    </span>
  );
}
