/** Moves the keyboard from pane to pane, past the many stops that Tab makes inside each. */
const panes = ['#levels', '#centre', '#details', '.curve', '.notices', '.top-bar'];
const mainControl = '[role=application], [role=listbox], [role=grid], [role=slider]';
const anyControl = ':is(button, input, textarea, [tabindex="0"]):not(:disabled, [tabindex="-1"])';

function controlIn(pane: string): HTMLElement | null {
  const find = (control: string): HTMLElement | null =>
    document.querySelector(`${pane} :is(${control})`);
  return find('[role=application]') ?? find(mainControl) ?? find(anyControl);
}

export function focusNextPane(by: 1 | -1): void {
  const usable = panes.filter((pane) => controlIn(pane) !== null);
  const index = usable.findIndex((pane) => document.activeElement?.closest(pane));
  const next = index < 0 ? 0 : (index + by + usable.length) % usable.length;
  controlIn(usable[next])?.focus();
}

export function focusCentre(): void {
  controlIn('#centre')?.focus();
}
