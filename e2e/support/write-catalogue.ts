/**
 * Writes a catalogue of COUNT solvable levels, one in five titled "Fern", as an engine of the same
 * package version left it that found no solution. It needs Electron's Node, for the SQLite binding.
 */
import { manifest } from '../../scripts/setup/project.mjs';
import { registry } from '../../src/kinds/index.ts';
import { Catalogue } from '../../src/main/catalogue/catalogue.ts';
import { analysisKeyOf } from '../../src/main/catalogue/keys.ts';

const [path, count] = process.argv.slice(2);
const level = { kind: 'tents', grid: ['RX'], rowClues: [1], colClues: [0, 1] };
const wrong = registry.kindNamed('tents').analyse({ ...level, colClues: [1, 0] });

const catalogue = new Catalogue(
  path,
  `${registry.kindNamed(level.kind).ratingModel.version}/${manifest().version}`,
);
const changes = Array.from({ length: Number(count) }, (_, index) => ({
  type: 'putLevel' as const,
  level: { ...level, id: `level-${index}`, title: index % 5 === 0 ? 'Fern' : 'Oak' },
}));
catalogue.apply(changes.slice(0, 1));
catalogue.storeStatuses([[analysisKeyOf(level), wrong]]);
catalogue.apply([...changes, { type: 'putPack', pack: { id: 'p', name: 'Glade', levelIds: [] } }]);
catalogue.setPreferences({ packId: null, levelId: 'level-0' });
catalogue.close();
