import { execFileSync } from 'node:child_process';
import { unattended } from '../../../kit/control.ts';
import { syncSource } from '../sync.ts';

export const levelOf = (id: string, grass = 1) => ({
  ...{ kind: 'tents', id, title: id, grid: [`RX${'X'.repeat(grass)}`] },
  ...{ rowClues: [1], colClues: [0, 1, ...Array(grass).fill(0)] },
});

export const packOf = (ids: string[], settings = {}) => ({
  pack: { id: 'wood', name: 'Wood', levelIds: ids, ...settings },
  levels: ids.map((id) => levelOf(id)),
});

/** A designer's catalogue, cut down to one pack and what it last agreed on with its folder. */
export function deskAt(folder: string, source?) {
  const base = new Map();
  let moved: string[] = [];
  const desk = {
    source: structuredClone(source),
    handEdited: [] as string[],
    level: (id) => desk.source.levels.find((level) => level.id === id),
    add(level, place = desk.source.pack.levelIds.length) {
      desk.source.levels.splice(place, 0, level);
      desk.source.pack.levelIds.splice(place, 0, level.id);
    },
    remove(id) {
      desk.source.levels = desk.source.levels.filter((level) => level.id !== id);
      desk.source.pack.levelIds = desk.source.pack.levelIds.filter((other) => other !== id);
    },
    move(id, place) {
      const level = desk.level(id);
      desk.remove(id);
      desk.add(level, place);
      moved.push(`level/${id}`);
    },
    /** Gives the conflicts that were met. With no `choose`, it stops at them. */
    sync(choose?, outside?) {
      let conflicts = [];
      for (let round = 0; round < 5; round++) {
        const choices = choose ? conflicts.map((it) => [it.ticket, choose(it)]) : [];
        const request = { folder, ours: desk.source, base: [...base], isFirst: base.size === 0 };
        const outcome = syncSource(
          { ...request, choices, moved, outside: round === 0 ? outside : [] },
          { control: unattended },
        );
        if (outcome.is === 'conflicts') {
          conflicts = outcome.conflicts;
          if (choose) continue;
          return conflicts;
        }
        for (const [key, entry] of outcome.base)
          void (entry ? base.set(key, entry) : base.delete(key));
        if (outcome.is === 'written') {
          moved = [];
          return conflicts;
        }
        desk.source = outcome.merged;
        desk.handEdited = outcome.handEdited;
      }
      throw new Error('The sync does not settle.');
    },
  };
  return desk;
}

/** Real git, with none of the user's settings. */
export function git(folder: string, ...args: string[]): string {
  const person = ['-c', 'user.name=Designer', '-c', 'user.email=designer@example.com'];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '', GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...person, ...args], { cwd: folder, env, stdio: 'pipe' }).toString();
}

export function commitAll(folder: string): void {
  git(folder, 'add', '-A');
  git(folder, 'commit', '--allow-empty', '-m', 'Work');
}
