export const boardWords = {
  'board.zoomIn': 'Zoom in',
  'board.whole': 'Show the whole board',
  'board.cell': 'row {row}, column {column}: {content}',
};
