import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, ProgressBar } from 'react-aria-components';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { savingNotice, useFiles } from '../catalogue-files/files.ts';
import { dismiss, useNotices, type Notice } from '../state/notices.ts';
import { useSaving } from '../state/saving.ts';
import { cancelWork, useWork, type Work } from '../state/work.ts';

const icons = { success: CircleCheck, info: Info, error: CircleAlert };
const mostLines = 100;

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  const running = useWork((state) => state.running);
  const failure = useSaving((state) => state.failure);
  const change = useFiles((state) => state.change);
  const standing = savingNotice(change, failure);
  return (
    <section ref={reserveRoom} className="notices" aria-label="Notices" aria-live="polite">
      {standing && <NoticeCard notice={standing} />}
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} onClose={() => dismiss(notice.id)} />
      ))}
      {running.map((work) => (
        <WorkCard key={work.ticket} work={work} />
      ))}
    </section>
  );
}

/** Has the level list end above the notices. */
function reserveRoom(notices: HTMLElement): () => void {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const room = contentRect.height && contentRect.height + 16;
    const list = document.querySelector<HTMLElement>('.level-pane');
    list?.style.setProperty('--notices-height', `${room}px`);
  });
  observer.observe(notices);
  return () => observer.disconnect();
}

/** A long path breaks after a slash rather than inside a name. */
function breakable(text: string): ReactNode {
  return text
    .split(/(?<=[/\\])/)
    .flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : part));
}

function NoticeCard({ notice, onClose }: { notice: Notice; onClose?(): void }): ReactElement {
  const { tone, title, details = [], links = [] } = notice;
  const Icon = icons[tone];
  const unshown = Math.max(details.length, links.length) - mostLines;
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={18} aria-hidden />
      <div className="notice-body">
        <strong>{breakable(title)}</strong>
        {details.slice(0, mostLines).map((line, index) => (
          <p key={index}>{breakable(line)}</p>
        ))}
        {links.slice(0, mostLines).map(({ label, note, run }, index) => (
          <p key={index}>
            <Button className="link" onPress={run}>
              {label}
            </Button>{' '}
            {note}
          </p>
        ))}
        {unshown > 0 && <p>And {unshown.toLocaleString()} more.</p>}
      </div>
      {onClose && <IconButton icon={X} label="Dismiss" onPress={onClose} />}
    </div>
  );
}

function WorkCard({ work: { ticket, label, progress } }: { work: Work }): ReactElement {
  const total = progress?.total;
  return (
    <div className="notice work">
      <ProgressBar
        className="notice-body"
        aria-label={label}
        isIndeterminate={!total}
        value={progress?.done}
        maxValue={total}
      >
        {({ percentage }) => (
          <>
            <strong>{label}…</strong>
            <p>{progress?.note ?? (total ? `${progress.done} of ${total}` : '')}</p>
            <div className="meter" data-busy={!total}>
              <div style={{ width: `${percentage ?? 30}%` }} />
            </div>
          </>
        )}
      </ProgressBar>
      <Button className="button small" onPress={() => cancelWork(ticket)}>
        Stop
      </Button>
    </div>
  );
}
