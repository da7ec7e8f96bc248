/** Writes self-contained SVG. All lengths are in cells. */

export interface Picture {
  svg: string;
  /** In cells, so that a page can tell how small a cell would print. */
  width: number;
  height: number;
}

export interface Frame {
  left?: number;
  top?: number;
  width: number;
  height: number;
}

export type Attributes = Readonly<Record<string, string | number>>;

export const ink = '#1c1c1c';
export const thinLine = { fill: 'none', stroke: '#8c8c8c', 'stroke-width': 0.025 };
export const thickLine = { fill: 'none', stroke: ink, 'stroke-width': 0.09 };

const pixelsPerCell = 48;
const margin = 0.2;

/** Text that is safe in XML and HTML. Characters that XML forbids become spaces. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `children` are markup. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(`${value}`)}"`,
  );
  return `<${name}${pairs.join('')}>${children.join('')}</${name}>`;
}

export const path = (d: string, look: Attributes): string => element('path', { d, ...look });

export const placed = (x: number, y: number, ...children: string[]): string =>
  element('g', { transform: `translate(${x} ${y})` }, ...children);

/** Centred on `y`. It is drawn large and scaled down, as browsers round tiny font sizes. */
export function label(text: string, x: number, y: number, size: number, anchor = 'middle'): string {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return element('text', { transform, y: 7, 'text-anchor': anchor }, escaped(text));
}

export function pictureIn(frame: Frame, ...children: string[]): Picture {
  const [x, y] = [(frame.left ?? 0) - margin, (frame.top ?? 0) - margin];
  const [width, height] = [frame.width + 2 * margin, frame.height + 2 * margin];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [x, y, width, height].join(' '),
    width: Math.round(width * pixelsPerCell),
    height: Math.round(height * pixelsPerCell),
    fill: ink,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': 'Helvetica, Arial, sans-serif',
    'font-size': 20,
  };
  const paper = element('rect', { x, y, width, height, fill: '#fff' });
  return { svg: element('svg', root, paper, ...children), width, height };
}
