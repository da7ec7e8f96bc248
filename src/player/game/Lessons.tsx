import { createElement, use, useState, type ReactElement } from 'react';
import type { Lesson } from '../../core/playtest/lesson.ts';
import type { Level } from '../../kit/level.ts';
import { hasSentences } from '../../kit/phrases.ts';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { DressContext, useWords } from '../../kit/ui/dress.ts';
import { usePlayableKinds } from '../session/playable-kinds.ts';
import { Pins, Sentence } from '../session/Pointing.tsx';
import { StillBoard } from '../session/StillBoard.tsx';
import { useSay } from '../words.ts';
import type { Tutor } from './game-kinds.ts';
import { Loading } from './Loading.tsx';
import { Sheet } from './Sheet.tsx';

interface LessonsProps {
  level: Level;
  techniques: string[];
  tutor: Tutor;
  onClose(): void;
}

/** Shows each new technique. It costs no coin and no star. */
export function Lessons({ level, techniques, tutor, onClose }: LessonsProps): ReactElement {
  const say = useSay();
  const [page, turnTo] = useState(0);
  const isLast = page === techniques.length - 1;
  const action = (
    <button className="button primary" onClick={isLast ? onClose : () => turnTo(page + 1)}>
      {say(isLast ? 'rules.done' : 'lesson.next')}
    </button>
  );
  return (
    <Sheet
      title={`${say('lesson.title')} · ${page + 1}/${techniques.length}`}
      onClose={onClose}
      action={action}
    >
      <Loading key={page} load={() => tutor.lesson(level, techniques[page])}>
        {(lesson) => lesson && <Shown lesson={lesson} />}
      </Loading>
    </Sheet>
  );
}

function Shown({ lesson }: { lesson: Lesson }): ReactElement {
  const { level } = lesson;
  const { registry, playViewNamed } = usePlayableKinds();
  const [kind, { words, Move }] = [registry.kindNamed(level.kind), playViewNamed(level.kind)];
  const { technique, before, move, cells, because } = lesson;
  const [name, word] = ['technique', 'lesson'].map((part) => `${level.kind}.${part}.${technique}`);
  const [sayOwn, { language, words: translated = {} }] = [useWords(words), use(DressContext)];
  const isEnglish = hasSentences(language);
  const text = word in words ? sayOwn(word) : isEnglish && lesson.text;
  const state = before.reduce((now, made) => kind.apply(level, now, made), kind.start(level));
  return (
    <div className="game-lesson">
      <div className="game-picture" inert>
        <StillBoard
          level={level}
          state={Move ? state : kind.apply(level, state, move)}
          advised={Move && move}
        >
          <path className="play-look" d={squaresPath(because, 0.05)} />
          <path className="play-answer" d={squaresPath(cells, 0.05)} />
          {text && <Pins text={text} />}
        </StillBoard>
      </div>
      <div>
        <h3>{name in translated ? sayOwn(name) : isEnglish && technique}</h3>
        {text && (
          <p>
            <Sentence text={text} />
          </p>
        )}
        {Move && <p>{createElement(Move, { level, state, move })}</p>}
      </div>
    </div>
  );
}
