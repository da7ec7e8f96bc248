import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { keysLabel } from '../actions/keys.ts';

interface TipProps {
  text: string;
  keys?: string;
  children: ReactNode;
}

export function Tip({ text, keys, children }: TipProps): ReactElement {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" placement="bottom" offset={8}>
        {text}
        {keys && <kbd>{keysLabel(keys)}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  keys?: string;
  isDisabled?: boolean;
  isFramed?: boolean;
  onPress?(): void;
}

export function IconButton(props: IconButtonProps): ReactElement {
  const { icon: Icon, label, keys, isFramed, ...button } = props;
  return (
    <Tip text={label} keys={keys}>
      <Button className={`button icon ${isFramed ? '' : 'quiet'}`} aria-label={label} {...button}>
        <Icon size={16} aria-hidden />
      </Button>
    </Tip>
  );
}
