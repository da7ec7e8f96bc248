import { createElement, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { messageOf } from '../../kit/errors.ts';
import { Boundary } from '../../kit/ui/Boundary.tsx';
import type { ThumbnailProps } from '../../kit/ui/editor/editor-view.ts';
import { EmptyState } from './EmptyState.tsx';

/** Around whatever runs a studio's code to draw. */
export function Guarded({ children }: { children: ReactNode }): ReactElement {
  const instead = (error: unknown, retry: () => void): ReactElement => (
    <EmptyState title="This cannot be shown" advice={messageOf(error)}>
      <Button className="button" onPress={retry}>
        Try again
      </Button>
    </EmptyState>
  );
  return <Boundary instead={instead}>{children}</Boundary>;
}

export function Thumbnail(props: ThumbnailProps): ReactElement {
  return (
    <Boundary instead={() => null}>
      {createElement(editorViewNamed(props.level.kind).Thumbnail, props)}
    </Boundary>
  );
}
