import { debounce } from 'es-toolkit';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Fix, Offer, Patch } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { call, nextTicket } from '../bridge.ts';
import { diagnosedOf, useAnalysis } from '../state/analysis.ts';
import { stillApplies } from '../state/basis.ts';
import { currentLevel, levelOf, useCatalogue } from '../state/catalogue.ts';
import { showPeek } from '../state/editor.ts';
import { patched, rework } from '../state/fixes.ts';
import { editLevel } from '../state/level-edits.ts';
import { cancelWork } from '../state/work.ts';
import { RatingBadge } from '../ui/RatingBadge.tsx';

/** These change at every pause of a drag, so they are plain buttons, which are quick to make. */
export function Fixes({ fixes }: { fixes: readonly Fix[] }): ReactElement {
  const subject = useAnalysis(diagnosedOf);
  const buttons = fixes.flatMap((fix, index) => {
    if ('offers' in fix) return [];
    if ('patch' in fix) return <PatchButton key={index} subject={subject} {...fix} />;
    const run = (): void => {
      if (mayFix(fix.label, subject)) void rework(fix.label, fix.task, fix.input);
    };
    return (
      <button key={index} className="button small" onClick={run}>
        {fix.label}
      </button>
    );
  });
  return (
    <>
      {buttons.length > 0 && <div className="button-row">{buttons}</div>}
      {fixes.map(
        (fix) => 'offers' in fix && <Offers key={fix.offers} label={fix.label} task={fix.offers} />,
      )}
    </>
  );
}

/** A fix that is still on screen from another level, or an earlier state of it, must not touch this. */
function mayFix(label: string, subject: Level | undefined): subject is Level {
  return subject !== undefined && stillApplies(label, subject) && subject === currentLevel();
}

interface PatchButtonProps {
  /** The level that the patch was made for. */
  subject: Level | undefined;
  label: string;
  patch: Patch;
  children?: ReactNode;
}

/** Shows its patch on the board while it is pointed at. */
function PatchButton({ subject, label, patch, children }: PatchButtonProps): ReactElement {
  const peek = (): void =>
    showPeek(subject && subject === currentLevel() ? patched(subject, patch) : null);
  const unpeek = (): void => showPeek(null);
  function apply(): void {
    if (mayFix(label, subject)) editLevel(label, patched(subject, patch));
  }
  return (
    <button
      className="button small"
      onPointerEnter={peek}
      onPointerLeave={unpeek}
      onFocus={peek}
      onBlur={unpeek}
      onClick={apply}
    >
      <span>{label}</span>
      {children}
    </button>
  );
}

interface Found {
  level: Level;
  offers: Offer[];
  failure?: string;
}

/** Edits often come in runs, and only the last needs its fixes. */
const quietTime = 250;
const shownAtFirst = 3;

function Offers({ label, task }: { label: string; task: string }): ReactElement {
  const level = useCatalogue(levelOf);
  const isAnalysed = useAnalysis(({ answer }) => answer?.level === level);
  const [found, setFound] = useState<Found | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const isWanted = isAnalysed && found?.level !== level;

  useEffect(() => {
    if (!level || !isWanted) return;
    const ticket = nextTicket();
    const ask = debounce(() => {
      call('level.task', { ticket, level, task, input: undefined }).then(
        (offers) => setFound({ level, offers: offers as Offer[] }),
        (error) => {
          if (error instanceof Cancelled) return;
          setFound({ level, offers: [], failure: messageOf(error) });
        },
      );
    }, quietTime);
    ask();
    return () => {
      ask.cancel();
      cancelWork(ticket);
    };
  }, [level, task, isWanted]);

  const isCurrent = isAnalysed && found?.level === level;
  const offers = found && found.level.id === level?.id ? found.offers : [];
  return (
    <div className="offers" role="group" aria-label={label} data-late={!isCurrent && !!offers[0]}>
      {(showsAll ? offers : offers.slice(0, shownAtFirst)).map((offer, index) => (
        <PatchButton key={index} subject={found?.level} label={offer.label} patch={offer.patch}>
          <RatingBadge rating={offer.rating} />
        </PatchButton>
      ))}
      {offers.length === 0 && (
        <small>
          {isCurrent ? (found?.failure ?? 'No small fix was found.') : 'Looking for fixes…'}
        </small>
      )}
      {offers.length > shownAtFirst && !showsAll && (
        <button className="link" onClick={() => setShowsAll(true)}>
          More fixes
        </button>
      )}
    </div>
  );
}
