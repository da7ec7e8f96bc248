import type { ReactElement } from 'react';
import { Check } from '../../../kit/ui/controls/Check.tsx';
import { SegmentedField } from '../../../kit/ui/controls/Segmented.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { isPieceName, pieceNames } from '../pieces.ts';
import { changedRules, rulesOf, type Rules } from '../rules.ts';
import type { StackEditorProps } from './state.ts';

const kickSystems = [
  ['srs', 'SRS'],
  ['srs+', 'SRS+'],
] as const;
const heldOptions = ['None', ...pieceNames].map((name) => [name, name] as const);

export function RulesPanel({ level, commit }: StackEditorProps): ReactElement {
  const rules = rulesOf(level);
  const change = (changed: Partial<Rules>): void =>
    commit('Set rules', { ...level, rules: changedRules(level, changed) });
  return (
    <ToolPanel id="stack.rules" label={rules.kicks.toUpperCase()} title="Rules">
      <SegmentedField<Rules['kicks']>
        label="Kicks"
        value={rules.kicks}
        options={kickSystems}
        onChange={(kicks) => change({ kicks })}
      />
      <Check
        label="Half turns"
        value={rules.halfTurn}
        onChange={(halfTurn) => change({ halfTurn })}
      />
      <Check
        label="Soft drop"
        value={rules.softDrop}
        onChange={(softDrop) => change({ softDrop })}
      />
      <SegmentedField
        label="Starts in hold"
        value={level.held ?? 'None'}
        options={heldOptions}
        onChange={(name) =>
          commit(
            'Set the held piece',
            isPieceName(name)
              ? { ...level, held: name, hold: true }
              : { ...level, held: undefined },
          )
        }
      />
    </ToolPanel>
  );
}
