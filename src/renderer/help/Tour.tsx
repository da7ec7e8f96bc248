import './help.css';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useCatalogue } from '../state/catalogue.ts';
import { useWindow } from '../state/window.ts';

const stops = [
  {
    target: '.viewport',
    title: 'Drag something',
    text: 'Every level is solved as you draw it. Move anything on this board, and the answer follows before you let go. Undo takes it back.',
  },
  {
    target: '.inspector-report',
    title: 'Read the verdict',
    text: 'It says whether the level can be solved and how hard it is. A problem points at its cells, and offers a fix.',
  },
  {
    target: '.inspector-walk',
    isBeneathCard: true,
    title: 'Follow the walk',
    text: 'These are the steps that solve the level. Select one to see the board at that moment.',
  },
  {
    target: '.top-bar .segmented',
    title: 'Play it, then ship it',
    text: 'Playtest has hints and keeps notes. Pack orders the campaign, and its export proves every level again. Commands finds everything else.',
  },
];

/** A few cards beside the window, which stays usable. It is offered once a level is open, and then from Help. */
export function Tour(): ReactElement | null {
  const isOn = useWindow(({ hasToured, view }) => !hasToured && view === 'design');
  const hasBoard = useCatalogue(({ levelId }) => levelId !== null);
  return isOn && hasBoard ? <TourCard /> : null;
}

function TourCard(): ReactElement {
  const [index, setIndex] = useState(0);
  const { target, title, text, isBeneathCard } = stops[index];
  const isLast = index === stops.length - 1;
  const end = (): void => useWindow.setState({ hasToured: true });

  useLayoutEffect(() => {
    const marked = new CSSStyleSheet();
    marked.replaceSync(
      `${target} { outline: 3px solid var(--caution-line); outline-offset: -3px; border-radius: 10px; }`,
    );
    document.adoptedStyleSheets.push(marked);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== marked);
    };
  }, [target]);

  return (
    <section className="tour" aria-label="Tour" data-aside={isBeneathCard}>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div className="button-row">
        <span className="muted">
          {index + 1} of {stops.length}
        </span>
        {!isLast && (
          <Button className="button quiet" onPress={end}>
            Skip the tour
          </Button>
        )}
        <Button className="button primary" onPress={isLast ? end : () => setIndex(index + 1)}>
          {isLast ? 'Done' : 'Next'}
        </Button>
      </div>
    </section>
  );
}
