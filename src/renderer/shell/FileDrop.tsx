import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { importDropped, importText } from '../state/importing.ts';

const carriesLevels = ({ dataTransfer }: DragEvent): boolean =>
  dataTransfer?.types.some((type) => type === 'Files' || type === 'text/uri-list') ?? false;

/** Takes files, folders and links that are dropped anywhere on the window. */
export function FileDrop(): ReactElement | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!carriesLevels(event)) return;
          event.preventDefault();
          event.stopPropagation();
          act(event);
        },
        { signal: listeners.signal, capture: true },
      );
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      const files = [...(dataTransfer?.files ?? [])];
      if (files.length > 0) void importDropped(files);
      else void importText(dataTransfer?.getData('text/uri-list') ?? '');
    });
    return () => listeners.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="file-drop">
      <FileDown size={28} aria-hidden />
      Drop to add the levels
    </div>
  );
}
