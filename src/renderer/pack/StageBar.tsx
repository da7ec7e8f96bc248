import { useRef, type FormEvent, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { chaptersOf } from '../../core/pack/chapters.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { counted } from '../../kit/words.ts';
import {
  keepInOrder,
  moveToChapter,
  moveToStage,
  removeStages,
  startChapter,
} from '../state/pack-edits.ts';

/** What can be done with the selected stages as a block. */
export function StageBar({
  pack,
  selected,
}: {
  pack: Pack;
  selected: ReadonlySet<string>;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const first = pack.levelIds.find((id) => selected.has(id));
  const actionOf = (id: string, label: string, least: number, run: () => void): Action => ({
    id: `stages.${id}`,
    label,
    run,
    menu: 'Pack',
    section: 3,
    enabled: selected.size >= least,
  });
  const buttons = [
    {
      ...actionOf('chapter', 'Start a chapter here', 1, () => startChapter(pack, first)),
      enabled:
        first !== undefined &&
        !chaptersOf(pack.levelIds, pack.chapters).some(({ stages }) => stages[0] === first),
    },
    actionOf('order', 'Keep in this order', 2, () => keepInOrder(pack, selected)),
    actionOf('remove', 'Remove selected', 2, () => removeStages(pack, [...selected])),
  ];
  useActions([
    ...buttons,
    {
      id: 'stages.move',
      label: 'Move to stage…',
      menu: 'Pack',
      section: 3,
      enabled: selected.size > 0,
      run: () => input.current?.focus(),
    },
  ]);
  function move(event: FormEvent): void {
    event.preventDefault();
    if (input.current?.value) moveToStage(pack, selected, input.current.valueAsNumber);
  }
  return (
    <form
      className="stage-bar"
      aria-label="Selected stages"
      hidden={selected.size === 0}
      onSubmit={move}
    >
      <span className="muted">{counted(selected.size, 'stage')}</span>
      <input
        ref={input}
        type="number"
        className="text-input"
        aria-label="Move to stage"
        placeholder="Move to stage…"
        min={1}
        max={pack.levelIds.length}
      />
      {pack.chapters?.[1] && (
        <select
          className="text-input"
          aria-label="Move to chapter"
          value=""
          onChange={({ target }) => moveToChapter(pack, selected, target.value)}
        >
          <option value="">Move to chapter…</option>
          {pack.chapters.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {buttons
        .filter(({ enabled }) => enabled)
        .map(({ id, label, run }) => (
          <Button key={id} className="button small" onPress={run}>
            {label}
          </Button>
        ))}
    </form>
  );
}
