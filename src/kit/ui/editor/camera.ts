import type { Bounds, Point } from '../board/pointer.ts';

export interface Size {
  width: number;
  height: number;
}

/** `zoom` 1 fits the board in the pane; `pan` is the pixels from there. */
export interface Camera {
  zoom: number;
  pan: Point;
}

export const fitted: Camera = { zoom: 1, pan: { x: 0, y: 0 } };

const margin = 12;
const fewestCellsAcross = 7.5;
const largestCell = 220;

/** Pixels to a cell, and where the board's origin lies in the pane. */
export function placementOf(camera: Camera, bounds: Bounds, pane: Size): Point & { scale: number } {
  const scale = camera.zoom * fitScale(bounds, pane);
  return {
    scale,
    x: pane.width / 2 + camera.pan.x - scale * (bounds.x + bounds.width / 2),
    y: pane.height / 2 + camera.pan.y - scale * (bounds.y + bounds.height / 2),
  };
}

/** Zooms so that the point `about`, in pixels from the pane's centre, stays where it is. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Point,
  bounds: Bounds,
  pane: Size,
): Camera {
  const closest = Math.max(2, largestCell / fitScale(bounds, pane));
  const zoom = Math.max(0.5, Math.min(closest, camera.zoom * factor));
  const gain = zoom / camera.zoom - 1;
  const shift = { x: (camera.pan.x - about.x) * gain, y: (camera.pan.y - about.y) * gain };
  return panned({ ...camera, zoom }, shift, bounds, pane);
}

/** Some of the board always stays at the pane's centre. */
export function panned(camera: Camera, by: Point, bounds: Bounds, pane: Size): Camera {
  const { scale } = placementOf(camera, bounds, pane);
  const within = (pan: number, extent: number): number =>
    Math.max((-extent * scale) / 2, Math.min((extent * scale) / 2, pan));
  const pan = {
    x: within(camera.pan.x + by.x, bounds.width),
    y: within(camera.pan.y + by.y, bounds.height),
  };
  return { ...camera, pan };
}

/** Pans just far enough to show `area`. */
export function revealing(camera: Camera, area: Bounds, bounds: Bounds, pane: Size): Camera {
  const { x, y, scale } = placementOf(camera, bounds, pane);
  const shift = (start: number, extent: number, room: number): number =>
    Math.max(-start, 0) - Math.max(start + extent - room, 0);
  const by = {
    x: shift(x + area.x * scale, area.width * scale, pane.width),
    y: shift(y + area.y * scale, area.height * scale, pane.height),
  };
  return by.x === 0 && by.y === 0 ? camera : panned(camera, by, bounds, pane);
}

function fitScale(bounds: Bounds, pane: Size): number {
  const across = (room: number, cells: number): number =>
    Math.max(1, room - 2 * margin) / Math.max(cells, fewestCellsAcross);
  return Math.min(across(pane.width, bounds.width), across(pane.height, bounds.height));
}
