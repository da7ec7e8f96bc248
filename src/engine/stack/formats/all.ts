import type { LevelFormat } from '../../formats/format.ts';
import type { StackLevel } from '../level.ts';

export const formats: LevelFormat<StackLevel>[] = [];
