import { useRef, useState, type ReactElement, type Ref } from 'react';

interface InlineTextProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength: number;
  className?: string;
  ref?: Ref<HTMLInputElement>;
  /** Called on every keystroke, so nothing typed is lost. `mergeKey` is the same until the field is left. */
  onChange(value: string, mergeKey: string): void;
}

/** Text that is edited where it stands. Escape brings back what it was. */
export function InlineText(props: InlineTextProps): ReactElement {
  const { label, value, className = '', onChange, ...input } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const visit = useRef({ mergeKey: '', original: value });
  return (
    <input
      {...input}
      className={`inline-text ${className}`}
      aria-label={label}
      value={typed ?? value}
      onFocus={() => (visit.current = { mergeKey: crypto.randomUUID(), original: value })}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim(), visit.current.mergeKey);
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') onChange(visit.current.original, visit.current.mergeKey);
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}
