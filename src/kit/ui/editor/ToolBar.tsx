import './tool-bar.css';
import { ChevronDown, Lock, SquareDashedMousePointer } from 'lucide-react';
import {
  use,
  useEffect,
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
import { ShapingContext, useShaping } from './shaping.ts';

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

const sharedTools: Tool<'select' | 'lock'>[] = [
  {
    name: 'select',
    label: 'Select',
    key: 'V',
    icon: <SquareDashedMousePointer size={15} aria-hidden />,
    advice:
      'Drag or use Shift and the arrows to select. Drag the region, or press Space, to move it.',
  },
  {
    name: 'lock',
    label: 'Lock',
    key: 'Q',
    icon: <Lock size={15} aria-hidden />,
    advice: 'Click or drag over what the solver must leave as it is. Space does it at the cursor.',
  },
];

export function ToolBar<Name extends string>(props: ToolBarProps<Name>): ReactElement {
  const { children } = props;
  const shaping = use(ShapingContext);
  const shared = useShaping((state) => shaping && state.tool);
  const tools: readonly Tool[] = [...props.tools, ...(shaping ? sharedTools : [])];
  const chosen = shared ?? props.chosen;
  const sharedNamed = (name: string): 'select' | 'lock' | null =>
    sharedTools.find((tool) => tool.name === name)?.name ?? null;
  function onChoose(name: string): void {
    useShaping.setState({ tool: sharedNamed(name), span: null });
    if (!sharedNamed(name)) props.onChoose(name as Name);
  }
  // A kind's tool may also be chosen by one of its actions.
  const own = useRef(props.chosen);
  useEffect(() => {
    if (own.current !== props.chosen) useShaping.setState({ tool: null });
    own.current = props.chosen;
  }, [props.chosen]);
  const advice = (!shared && props.advice) || tools.find(({ name }) => name === chosen)?.advice;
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
                onPointerDown={(event) =>
                  event.button === 0 && !sharedNamed(name) && props.onGrab?.(name as Name, event)
                }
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
        {shaping?.menu}
      </Toolbar>

      <p className="tool-advice" title={advice}>
        {advice}
      </p>
      {shaping?.bar}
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
