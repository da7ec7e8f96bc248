import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { runsFileExtension, runsFileOf } from '../../engine/playtest/run.ts';
import { counted } from '../../engine/words.ts';
import type { Saves } from './saves.ts';

interface TesterBarProps {
  packId: string;
  saves: Saves;
  onSaved(): void;
}

export function TesterBar({ packId, saves, onSaved }: TesterBarProps): ReactElement {
  const { runs, tester } = saves;
  function download(): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([runsFileOf(runs)], { type: 'application/octet-stream' }),
    );
    link.download = `${[packId, tester.trim()].filter(Boolean).join('-')}.${runsFileExtension}`;
    link.click();
    // Some browsers read the file only after asking where to put it.
    setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  }
  return (
    <section className="game-tester" aria-label="Playtest">
      <p className="muted">Testing this pack? Save your runs and send the file to its designer.</p>
      <input
        className="text-input"
        aria-label="Your name"
        placeholder="Your name"
        maxLength={200}
        value={tester}
        onChange={({ target }) => {
          saves.nameTester(target.value);
          onSaved();
        }}
      />
      <button className="button" disabled={runs.length === 0} onClick={download}>
        <Download size={15} aria-hidden /> Save {counted(runs.length, 'run')}
      </button>
    </section>
  );
}
