import { Tag as TagIcon, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, Tag, TagGroup, TagList } from 'react-aria-components';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { editLevel } from '../state/level-edits.ts';

export function Tags({ level }: { level: StoredLevel }): ReactElement {
  const [typed, setTyped] = useState('');
  const tags = [...new Set(level.tags)];

  function add(): void {
    const added = typed.split(',').map((tag) => tag.trim());
    setTyped('');
    if (!added.some(Boolean)) return;
    editLevel('Add tag', { ...level, tags: [...new Set([...tags, ...added.filter(Boolean)])] });
  }

  return (
    <section className="tags">
      <TagIcon size={14} aria-hidden />
      {tags.length > 0 && (
        <TagGroup
          aria-label="Tags"
          onRemove={(gone) =>
            editLevel('Remove tag', { ...level, tags: tags.filter((tag) => !gone.has(tag)) })
          }
        >
          <TagList>
            {tags.map((tag) => (
              <Tag key={tag} id={tag} className="tag" textValue={tag}>
                {tag}
                <Button slot="remove">
                  <X size={12} aria-hidden />
                </Button>
              </Tag>
            ))}
          </TagList>
        </TagGroup>
      )}
      <input
        className="inline-text"
        aria-label="Add a tag"
        placeholder="Add a tag"
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && add()}
        onBlur={add}
      />
    </section>
  );
}
