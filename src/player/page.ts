/** The player of a single page: one script with every kind inside, which starts by itself. */
import hintScript from 'virtual:hints/all';
import { embeddedScripts } from '../core/studio-kind.ts';
import { registry } from '../kinds/index.ts';
import { playViewNamed } from '../kinds/play-views.ts';
import { GameKinds } from './game/game-kinds.ts';
import { embeddedPack } from './game/pack-files.ts';
import { showGame } from './game/show-game.tsx';
import { studioKindOf } from './game/studio-kind.ts';
import { tutorOf } from './game/tutor.ts';

const { brand, read, isForPlayers } = embeddedPack();
const studioKinds = embeddedScripts();
const tutor = tutorOf(async () => hintScript);
const kinds = new GameKinds(async (name) =>
  studioKinds.has(name)
    ? studioKindOf(studioKinds.get(name), async () => hintScript)
    : { kind: registry.kindNamed(name), view: playViewNamed(name), tutor },
);

// All pages on a disk may share one storage, and a tester must be able to meet the game as a new player.
const savedAs = isForPlayers ? `${brand.id} for players` : brand.id;
showGame({ brand, read, kinds, savedAs, isForTesters: !isForPlayers });
