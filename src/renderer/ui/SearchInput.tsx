import { Search, X } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { Button, Input, SearchField } from 'react-aria-components';

interface SearchInputProps {
  label: string;
  value: string;
  ref?: Ref<HTMLInputElement>;
  onChange(value: string): void;
}

export function SearchInput({ label, ref, ...field }: SearchInputProps): ReactElement {
  return (
    <SearchField className="search" aria-label={label} maxLength={200} {...field}>
      <Search size={14} aria-hidden />
      <Input ref={ref} placeholder={`${label}…`} />
      {field.value !== '' && (
        <Button className="button icon quiet small">
          <X size={14} aria-hidden />
        </Button>
      )}
    </SearchField>
  );
}
