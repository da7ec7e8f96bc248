import type { LevelFormat } from '../../../kit/formats/format.ts';
import type { FitLevel } from '../level.ts';
import { ascii } from './ascii.ts';

export const formats: LevelFormat<FitLevel>[] = [ascii];
