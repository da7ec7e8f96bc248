/** Remembers where the window was. Failing to read or write that never stops the app. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { z } from 'zod';

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) }),
  isMaximized: z.boolean(),
});

const file = (): string => join(app.getPath('userData'), 'window.json');
const usualSize = { width: 1440, height: 900 };

/** Where the window was, as far as that is still on a screen. */
export function lastPlacement(): { bounds: Partial<Rectangle>; isMaximized: boolean } {
  let stored: z.infer<typeof placementSchema> | undefined;
  try {
    stored = placementSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    // The first start has no file.
  }
  const { workArea } = stored
    ? screen.getDisplayMatching(stored.bounds)
    : screen.getPrimaryDisplay();
  const width = Math.min((stored?.bounds ?? usualSize).width, workArea.width);
  const height = Math.min((stored?.bounds ?? usualSize).height, workArea.height);
  if (!stored) return { bounds: { width, height }, isMaximized: false };
  const x = Math.max(workArea.x, Math.min(stored.bounds.x, workArea.x + workArea.width - width));
  const y = Math.max(workArea.y, Math.min(stored.bounds.y, workArea.y + workArea.height - height));
  return { bounds: { x, y, width, height }, isMaximized: stored.isMaximized };
}

export function keepPlacement(window: BrowserWindow): void {
  const placement = { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() };
  try {
    writeFileSync(file(), JSON.stringify(placement));
  } catch (error) {
    console.error("The window's size could not be remembered:", error);
  }
}
