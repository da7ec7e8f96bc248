import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { runsFileExtension, runsFileOf, type Run } from '../../core/playtest/run.ts';
import { counted } from '../../kit/words.ts';
import type { Saves } from './saves.ts';

interface TesterBarProps {
  packId: string;
  saves: Saves;
  onSaved(): void;
}

export function TesterBar({ packId, saves, onSaved }: TesterBarProps): ReactElement {
  const { runs, tester } = saves;
  const [sent, setSent] = useState<Run[]>([]);
  const sentSolves = sent.filter(({ outcome }) => outcome === 'solved').length;
  function sign(): void {
    saves.signRuns();
    onSaved();
  }
  function makeRoom(): void {
    saves.removeSent(sent);
    setSent([]);
    onSaved();
  }
  function download(): void {
    saves.readAll();
    sign();
    const all = saves.runs;
    setSent(all);
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([runsFileOf(all)], { type: 'application/octet-stream' }),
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
        onBlur={sign}
        onKeyDown={({ key }) => key === 'Enter' && sign()}
      />
      <button className="button" disabled={runs.length === 0} onClick={download}>
        <Download size={15} aria-hidden /> Save {counted(runs.length, 'run')}
      </button>
      {saves.trouble === 'full' && sentSolves > 0 && (
        <>
          <p>Once you have the file, make room. Your clears and coins stay.</p>
          <button className="button" onClick={makeRoom}>
            Remove {counted(sentSolves, 'solved run')} from this browser
          </button>
        </>
      )}
    </section>
  );
}
