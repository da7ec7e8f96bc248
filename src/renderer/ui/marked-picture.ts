import { element, type Picture } from '../../kit/picture/svg.ts';

/** Paints every pixel amber, and leaves it clear only where it was black. */
const amberWhereLit = '0 0 0 0 1  0 0 0 0 .55  0 0 0 0 0  9 9 9 0 -.3';

/**
 * The picture, marked wherever the other looks different. Pixels are compared, so it serves any
 * kind, with its clues and its queue. Pictures of two sizes cannot be laid over each other.
 */
export function markedAgainst(picture: Picture, other: Picture): string {
  const { svg, width, height } = picture;
  if (width !== other.width || height !== other.height) return svg;
  // A mark reaches past what differs by a part of a cell, and by enough to be seen on a large board.
  const reach = Math.max(0.2, Math.max(width, height) / 60);
  // Without paper beyond its edge, the half-covered pixels there would count as a difference.
  const paper = element('rect', {
    x: '-50%',
    y: '-50%',
    width: '200%',
    height: '200%',
    fill: '#fff',
  });
  const layer = (source: string, style = ''): string =>
    element('g', { style }, paper, element('image', { href: addressOf(source), width, height }));
  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` },
    element(
      'filter',
      { id: 'mark', 'color-interpolation-filters': 'sRGB' },
      element('feColorMatrix', { values: amberWhereLit }),
      element('feMorphology', { operator: 'dilate', radius: reach }),
    ),
    layer(svg),
    element(
      'g',
      { filter: 'url(#mark)', opacity: 0.4 },
      layer(svg),
      layer(other.svg, 'mix-blend-mode: difference'),
    ),
  );
}

export const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
