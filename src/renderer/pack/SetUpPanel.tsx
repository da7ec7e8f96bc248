import { ArrowUp, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { chaptersOf } from '../../core/pack/chapters.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { useCatalogue } from '../state/catalogue.ts';
import { editPack, setChapters, startChapter } from '../state/pack-edits.ts';
import { InlineText } from '../ui/InlineText.tsx';
import { FieldsPanel } from './FieldsPanel.tsx';

export function SetUpPanel({ pack }: { pack: Pack }): ReactElement {
  const summaries = useCatalogue((state) => state.summaries);
  const ids = new Set(pack.levelIds);
  const pairs = (pack.precedes ?? []).filter((pair) => pair.every((id) => ids.has(id)));
  return (
    <div className="side-panel set-up" tabIndex={0} role="group" aria-label="Set up">
      <Chapters pack={pack} />
      <FieldsPanel pack={pack} />
      <section>
        <h2 className="heading">This before that</h2>
        {pairs.length === 0 && (
          <p className="muted">Select stages, and choose “Keep in this order”.</p>
        )}
        {pairs.map((pair) => {
          const text = pair.map((id) => summaries.get(id)?.title).join(' before ');
          const others = pairs.filter((it) => it !== pair);
          return (
            <div key={String(pair)} className="set-up-row">
              <span>{text}</span>
              <IconButton
                icon={X}
                label={`Forget ${text}`}
                onPress={() => editPack('Forget order', pack, { precedes: others })}
              />
            </div>
          );
        })}
      </section>
      <section>
        <NumberInput
          label="Approvals that each stage needs to ship"
          value={pack.requiredApprovals ?? 0}
          min={0}
          max={100}
          onChange={(requiredApprovals) =>
            editPack('Require approvals', pack, { requiredApprovals })
          }
        />
      </section>
    </div>
  );
}

function Chapters({ pack }: { pack: Pack }): ReactElement {
  const chapters = chaptersOf(pack.levelIds, pack.chapters);
  /** Its stages join the chapter before it, or else the one after. */
  function remove(index: number): void {
    const [first, second] = chapters.slice(Math.max(index - 1, 0));
    const joined = second && {
      ...(index > 0 ? first : second),
      stages: [...first.stages, ...second.stages],
    };
    setChapters(
      'Remove chapter',
      pack,
      joined ? chapters.toSpliced(Math.max(index - 1, 0), 2, joined) : [],
    );
  }
  return (
    <section aria-label="Chapters">
      <h2 className="heading">Chapters</h2>
      {chapters.map((chapter, index) => (
        <div key={chapter.id} className="set-up-row">
          <InlineText
            label={`Name of chapter ${index + 1}`}
            value={chapter.name}
            maxLength={200}
            onChange={(name, mergeKey) =>
              name &&
              setChapters('Rename chapter', pack, chapters.with(index, { ...chapter, name }), {
                mergeKey,
              })
            }
          />
          <span className="muted">{chapter.stages.length}</span>
          <IconButton
            icon={ArrowUp}
            label={`Move ${chapter.name} earlier`}
            isDisabled={index === 0}
            onPress={() =>
              setChapters(
                'Move chapter',
                pack,
                chapters.toSpliced(index - 1, 2, chapter, chapters[index - 1]),
                { moved: [`chapter/${chapter.id}`] },
              )
            }
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${chapter.name}, and keep its stages`}
            onPress={() => remove(index)}
          />
        </div>
      ))}
      <Button className="button small" onPress={() => startChapter(pack)}>
        Add a chapter
      </Button>
    </section>
  );
}
