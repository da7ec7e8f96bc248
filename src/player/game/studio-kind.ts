import { studioKindsName } from '../../core/pack/layout.ts';
import { kindOf, type KindScript } from '../../core/studio-kind.ts';
import { usualPlayViewOf } from '../../kit/ui/usual-play.ts';
import type { GameKind } from './game-kinds.ts';
import { tutorOf } from './tutor.ts';

/** The worker that gives its hints gets the script as text. */
export function studioKindOf(script: unknown, hints: () => Promise<string>): GameKind {
  const kind = kindOf(script as KindScript);
  const preface = `self.${studioKindsName} = [[${JSON.stringify(kind.name)}, ${String(script)}]];\n`;
  return {
    kind,
    view: usualPlayViewOf(kind),
    tutor: tutorOf(async () => preface + (await hints())),
  };
}
