/** The tree and the tent as SVG elements, for the screen and for print. Each fills one cell. */

export type Art = readonly (readonly [name: string, attributes: Record<string, string>])[];

export const treeArt: Art = [
  ['ellipse', { cx: '.5', cy: '.86', rx: '.2', ry: '.035', fill: '#000', fillOpacity: '.13' }],
  ['rect', { x: '.455', y: '.55', width: '.09', height: '.32', rx: '.025', fill: '#80583a' }],
  ['circle', { cx: '.345', cy: '.5', r: '.165', fill: '#2b764c' }],
  ['circle', { cx: '.655', cy: '.5', r: '.165', fill: '#2b764c' }],
  ['circle', { cx: '.5', cy: '.35', r: '.215', fill: '#3a9160' }],
  ['circle', { cx: '.5', cy: '.5', r: '.16', fill: '#338455' }],
  ['circle', { cx: '.43', cy: '.28', r: '.07', fill: '#5aad7b', fillOpacity: '.7' }],
];

export const tentArt: Art = [
  ['ellipse', { cx: '.5', cy: '.8', rx: '.38', ry: '.035', fill: '#000', fillOpacity: '.13' }],
  ['path', { d: 'M.44 .15L.53 .3M.56 .15L.47 .3', stroke: '#80583a', strokeWidth: '.03' }],
  ['path', { d: 'M.5 .23L.87 .8H.13z', fill: '#f0913c' }],
  ['path', { d: 'M.5 .23L.87 .8H.5z', fill: '#d9702a' }],
  ['path', { d: 'M.5 .45Q.52 .68 .63 .8H.37Q.48 .68 .5 .45z', fill: '#6b3410' }],
];
