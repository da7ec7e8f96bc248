import { sha256 } from '../../host/files.ts';
import { realPathOf } from '../files/rescue.ts';

/** Stands for a pack's folder or zip. A catalogue travels, so it holds no path of this machine. */
export function placeKeyOf(path: string): string {
  return sha256(realPathOf(path)).slice(0, 32);
}
