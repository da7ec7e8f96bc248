import { Download, Settings as Cog, Upload, Volume2, VolumeX } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useSay, type PlayerWord } from '../words.ts';
import { useGame } from './context.ts';
import { download } from './download.ts';
import { Sheet } from './Sheet.tsx';

export function SettingsButton(): ReactElement {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="button icon quiet"
        aria-label={say('menu.title')}
        onClick={() => setOpen(true)}
      >
        <Cog size={19} aria-hidden />
      </button>
      {isOpen && <Settings onClose={() => setOpen(false)} />}
    </>
  );
}

const loadWords = {
  added: 'menu.loaded',
  unreadable: 'menu.notProgress',
  foreign: 'menu.otherGame',
} as const;

function Settings({ onClose }: { onClose(): void }): ReactElement {
  const [say, { brand, saves, onSaved }] = [useSay(), useGame()];
  const [news, setNews] = useState<PlayerWord>();
  const picker = useRef<HTMLInputElement>(null);
  function toggleSound(): void {
    saves.mute(!saves.isMuted);
    onSaved();
  }
  async function load(input: HTMLInputElement): Promise<void> {
    const text = await input.files?.[0]?.text();
    input.value = '';
    if (text !== undefined) setNews(loadWords[saves.addProgress(text)]);
    onSaved();
  }
  return (
    <Sheet title={say('menu.title')} onClose={onClose}>
      <div className="game-menu">
        <button className="button" aria-pressed={!saves.isMuted} onClick={toggleSound}>
          {saves.isMuted ? <VolumeX size={18} aria-hidden /> : <Volume2 size={18} aria-hidden />}{' '}
          {say('menu.sound')}
        </button>
        <button
          className="button"
          onClick={() => download(`${brand.id}-progress.json`, saves.progressText())}
        >
          <Download size={18} aria-hidden /> {say('menu.save')}
        </button>
        <button className="button" onClick={() => picker.current?.click()}>
          <Upload size={18} aria-hidden /> {say('menu.load')}
        </button>
        <input ref={picker} type="file" hidden onChange={({ target }) => void load(target)} />
        <p aria-live="polite">{news && say(news)}</p>
      </div>
    </Sheet>
  );
}
