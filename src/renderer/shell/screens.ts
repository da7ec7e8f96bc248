import type { ComponentType } from 'react';
import { ProtocolView } from '../../protocol/view/ProtocolView.tsx';
import { EditorPane } from '../editor/EditorPane.tsx';
import { GameView } from '../game/GameView.tsx';
import { PackView } from '../pack/PackView.tsx';
import { PlaytestView } from '../playtest/PlaytestView.tsx';
import type { View } from '../state/window.ts';

interface Screen {
  label: string;
  keys: string;
  Component: ComponentType;
}

/** What the window can show beside the level list. */
export const screens: Record<View, Screen> = {
  design: { label: 'Design', keys: 'Mod+1', Component: EditorPane },
  playtest: { label: 'Playtest', keys: 'Mod+2', Component: PlaytestView },
  pack: { label: 'Pack', keys: 'Mod+3', Component: PackView },
  game: { label: 'Game', keys: 'Mod+5', Component: GameView },
  protocol: { label: 'Protocol', keys: 'Mod+4', Component: ProtocolView },
};
