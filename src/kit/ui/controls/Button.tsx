import './controls.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { useKeys } from '../actions/action.ts';
import { keysLabel } from '../actions/keys.ts';

export function Keys({ action }: { action?: string }): ReactElement | null {
  const keys = useKeys(action);
  return keys === undefined ? null : <kbd>{keysLabel(keys)}</kbd>;
}

interface TipProps {
  text: string;
  /** The action whose keys are shown. */
  action?: string;
  children: ReactNode;
}

export function Tip({ text, action, children }: TipProps): ReactElement {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" placement="bottom" offset={8}>
        {text}
        <Keys action={action} />
      </Tooltip>
    </TooltipTrigger>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  action?: string;
  isDisabled?: boolean;
  isFramed?: boolean;
  onPress?(): void;
}

export function IconButton(props: IconButtonProps): ReactElement {
  const { icon: Icon, label, action, isFramed, ...button } = props;
  return (
    <Tip text={label} action={action}>
      <Button className={`button icon ${isFramed ? '' : 'quiet'}`} aria-label={label} {...button}>
        <Icon size={16} aria-hidden />
      </Button>
    </Tip>
  );
}
