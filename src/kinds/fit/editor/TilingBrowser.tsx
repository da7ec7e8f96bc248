import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { cancelGestures } from '../../../kit/ui/board/pointer.ts';
import { IconButton } from '../../../kit/ui/controls/Button.tsx';
import type { FitLevel } from '../level.ts';
import type { Tilings } from '../types.ts';
import type { FitEditorProps } from './state.ts';

interface Browsing {
  /** The level with the tiling on show as its solution; `null` when none is on show. */
  level: FitLevel | null;
  position: string;
  go(by: number): void;
  adopt(): void;
  close(): void;
}

const mostBrowsed = 200;

export function useTilings(props: FitEditorProps): Browsing {
  const { level, commit, preview, abandon, runTask, tell } = props;
  const openLevel = useRef<FitLevel>(null);
  useEffect(() => {
    openLevel.current = level;
    return () => void (openLevel.current = null);
  }, [level]);
  const [found, setFound] = useState<{ of: FitLevel; tilings: Tilings; index: number } | null>(
    null,
  );
  const open = found?.of === level ? found : null;
  const { patches = [], isComplete = true } = open?.tilings ?? {};
  const shown = open && ({ ...level, ...patches[open.index] } as FitLevel);

  async function find(): Promise<void> {
    const tilings = await runTask<Tilings>('Finding tilings', 'tilings', {
      limit: mostBrowsed,
    });
    if (!tilings) return;
    if (openLevel.current !== level) return abandon('Find tilings');
    cancelGestures();
    preview(null);
    if (tilings.patches.length > 0) setFound({ of: level, tilings, index: 0 });
    else tell('No tiling was found. The inspector says why.');
  }

  const browsing: Browsing = {
    level: shown,
    position: `Tiling ${(open?.index ?? 0) + 1} of ${isComplete ? '' : 'the first '}${patches.length}`,
    go: (by) =>
      setFound(open && { ...open, index: (open.index + by + patches.length) % patches.length }),
    adopt() {
      setFound(null);
      if (shown) commit('Adopt tiling', shown);
    },
    close: () => setFound(null),
  };
  const inMenu = { menu: 'Level', section: 4 } as const;
  const whileOpen = { ...inMenu, enabled: open !== null };
  useActions([
    { id: 'fit.tilings', label: 'Find tilings', keys: ['T'], run: find, ...inMenu },
    { id: 'tiling.previous', label: 'Previous tiling', run: () => browsing.go(-1), ...whileOpen },
    { id: 'tiling.next', label: 'Next tiling', run: () => browsing.go(1), ...whileOpen },
    { id: 'tiling.adopt', label: 'Adopt this tiling', run: browsing.adopt, ...whileOpen },
  ]);
  return browsing;
}

export function TilingBrowser({ tilings }: { tilings: Browsing }): ReactElement {
  return (
    <>
      <IconButton icon={ChevronLeft} label="Previous tiling" onPress={() => tilings.go(-1)} />
      <strong role="status">{tilings.position}</strong>
      <IconButton icon={ChevronRight} label="Next tiling" onPress={() => tilings.go(1)} />
      <Button className="button small primary" onPress={tilings.adopt}>
        Adopt as the solution
      </Button>
      <Button className="button small" onPress={tilings.close}>
        Close
      </Button>
    </>
  );
}
