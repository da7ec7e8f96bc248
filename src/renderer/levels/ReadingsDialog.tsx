import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { acceptOffer, useReadingQuestions } from '../state/importing.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { LevelPicture } from '../ui/LevelPicture.tsx';

const close = (): void =>
  useReadingQuestions.setState(({ waiting }) => ({ waiting: waiting.slice(1) }));

/** Shows the ways in which a text can be read, and adds the one that the designer picks. */
export function ReadingsDialog(): ReactElement | null {
  const waiting = useReadingQuestions((state) => state.waiting);
  if (waiting.length === 0) return null;
  const [{ place, options }] = waiting;
  function pick(offer: string): void {
    close();
    void acceptOffer('Import', offer);
  }
  return (
    <FormDialog
      key={options[0].offer}
      title="Which level is meant?"
      note={`${place || 'The text'} can be read in ${options.length} ways. Pick the one to add.`}
      onClose={close}
      submit={
        waiting.length > 1 && (
          <Button className="button" onPress={() => useReadingQuestions.setState({ waiting: [] })}>
            Leave out all {waiting.length}
          </Button>
        )
      }
    >
      <div className="readings">
        {options.map(({ label, level, offer }) => (
          <Button key={offer} className="button reading" onPress={() => pick(offer)}>
            <LevelPicture level={level} />
            {label}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
