import './tool-bar.css';
import { ChevronDown } from 'lucide-react';
import {
  useLayoutEffect,
  useRef,
  useState,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button, Dialog, DialogTrigger, Focusable, Popover, Toolbar } from 'react-aria-components';
import { useActions, type Action } from '../actions/action.ts';
import { ActionMenu } from '../controls/ActionMenu.tsx';
import { Keys, Tip } from '../controls/Button.tsx';

export interface Tool<Name extends string = string> {
  name: Name;
  label: string;
  key: string;
  icon: ReactNode;
  /** How it is used; shown under the bar while the tool is chosen. */
  advice: string;
}

interface ToolBarProps<Name extends string> {
  tools: readonly Tool<Name>[];
  chosen: Name;
  /** Replaces the chosen tool's advice. */
  advice?: string;
  onChoose(name: Name): void;
  /** A pointer has gone down on a tool, and may drag it to the board. */
  onGrab?(name: Name, event: PointerEvent): void;
  /** The level's settings, after the tools. */
  children: ReactNode;
}

export function ToolBar<Name extends string>(props: ToolBarProps<Name>): ReactElement {
  const { tools, chosen, onChoose, onGrab, children } = props;
  const advice = props.advice ?? tools.find(({ name }) => name === chosen)?.advice;
  useActions(
    tools.map(({ name, label, key }) => ({
      id: `tool.${name}`,
      label: `${label} tool`,
      menu: 'Tools',
      section: 1,
      keys: [key],
      checked: name === chosen,
      run: () => onChoose(name),
    })),
  );
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = bar.current as HTMLElement;
    const observer = new ResizeObserver(() => fitOnOneRow(element));
    observer.observe(element.parentElement as HTMLElement);
    fitOnOneRow(element);
    return () => observer.disconnect();
  }, [chosen]);
  return (
    <div className="tool-area">
      <Toolbar ref={bar} className="tool-bar" aria-label="Tools">
        {tools.map(({ name, label, icon }) => (
          <Tip key={name} text={label} action={`tool.${name}`}>
            <Focusable>
              <button
                className="tool"
                aria-label={label}
                aria-pressed={name === chosen}
                onClick={() => onChoose(name)}
                onPointerDown={(event) => event.button === 0 && onGrab?.(name, event)}
              >
                {icon}
                <span className="tool-label">{label}</span>
                <Keys action={`tool.${name}`} />
              </button>
            </Focusable>
          </Tip>
        ))}
        <span className="tool-divider" />
        {children}
      </Toolbar>

      <p className="tool-advice" title={advice}>
        {advice}
      </p>
    </div>
  );
}

/** Drops the keys, then the labels, until the bar no longer wraps. */
function fitOnOneRow(bar: HTMLElement): void {
  const oneRow = 1.5 * (bar.firstElementChild as HTMLElement).offsetHeight;
  for (const density of ['full', 'labels', 'chosen-label', 'icons']) {
    bar.dataset.density = density;
    if (bar.offsetHeight < oneRow) return;
  }
}

/** A menu in the tool bar, whose actions are also in the native menu and the command palette. */
export function ToolMenu({ label, actions }: { label: string; actions: Action[] }): ReactElement {
  useActions(actions);
  return (
    <ActionMenu entries={() => actions}>
      <Button className="tool">
        {label} <ChevronDown size={13} aria-hidden />
      </Button>
    </ActionMenu>
  );
}

interface ToolPanelProps {
  /** Of the action that opens it. */
  id: string;
  label: string;
  title: string;
  children: ReactNode;
}

/** Settings that drop down from the tool bar. */
export function ToolPanel({ id, label, title, children }: ToolPanelProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useActions([{ id, label: `${title}…`, menu: 'Level', section: 2, run: () => setOpen(true) }]);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className="tool" aria-label={`${title}: ${label}`}>
        {label} <ChevronDown size={13} aria-hidden />
      </Button>
      <Popover className="popover" placement="bottom" offset={10}>
        <Dialog className="tool-panel" aria-label={title}>
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
