import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  children: ReactNode;
  instead(error: unknown, retry: () => void): ReactNode;
}

/** What cannot be drawn, such as the board of a kind that throws, leaves the rest standing. */
export class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};
  static getDerivedStateFromError = (error: unknown): { error: unknown } => ({ error });

  override render(): ReactNode {
    const { error } = this.state;
    return error
      ? this.props.instead(error, () => this.setState({ error: undefined }))
      : this.props.children;
  }
}
