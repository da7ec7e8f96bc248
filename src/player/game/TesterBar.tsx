import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { runsFileExtension, runsFileOf, type Run } from '../../core/playtest/run.ts';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';
import { download } from './download.ts';

export function TesterBar(): ReactElement {
  const [say, { brand, saves, onSaved }] = [useSay(), useGame()];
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
  function send(): void {
    saves.readAll();
    sign();
    const all = saves.runs;
    setSent(all);
    download(
      `${[brand.id, tester.trim()].filter(Boolean).join('-')}.${runsFileExtension}`,
      runsFileOf(all),
    );
  }
  return (
    <section className="game-tester" aria-label={say('tester.title')}>
      <p className="muted">{say('tester.advice')}</p>
      <input
        className="text-input"
        aria-label={say('tester.name')}
        placeholder={say('tester.name')}
        maxLength={200}
        value={tester}
        onChange={({ target }) => {
          saves.nameTester(target.value);
          onSaved();
        }}
        onBlur={sign}
        onKeyDown={({ key }) => key === 'Enter' && sign()}
      />
      <button className="button" disabled={runs.length === 0} onClick={send}>
        <Download size={15} aria-hidden /> {say('tester.save', { count: runs.length })}
      </button>
      {saves.trouble === 'full' && sentSolves > 0 && (
        <>
          <p>{say('tester.makeRoom')}</p>
          <button className="button" onClick={makeRoom}>
            {say('tester.remove', { count: sentSolves })}
          </button>
        </>
      )}
    </section>
  );
}
