import type { Args } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';

interface Props {
  args: Args;
  initialArgs: Args;
  children: (args: Args) => ReactNode;
}

interface State {
  refusal: { error: unknown; args?: Args } | null;
}

/**
 * A date or an amount is no such thing while it is half typed, and a component may throw on it. The
 * story then stays as it last was, and says why. An error that no control caused is thrown on.
 */
export class KeepLastGood extends Component<Props, State> {
  override state: State = { refusal: null };
  private good = this.props.initialArgs;

  static getDerivedStateFromProps({ args }: Props, { refusal }: State): State {
    if (!refusal) return { refusal };
    // React calls this just after an error too, which is when a refusal learns its args.
    return { refusal: (refusal.args ?? args) === args ? { ...refusal, args } : null };
  }

  static getDerivedStateFromError(error: unknown): State {
    return { refusal: { error } };
  }

  override componentDidMount(): void {
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    if (!this.state.refusal) this.good = this.props.args;
  }

  override render(): ReactNode {
    const { args, children } = this.props;
    if (!this.state.refusal) return children(args);

    const { error } = this.state.refusal;
    const changed = Object.keys({ ...args, ...this.good }).filter(
      (name) => args[name] !== this.good[name],
    );
    if (changed.length === 0) throw error;
    return (
      <>
        {children(this.good)}
        <p
          role="alert"
          data-refused-control
          className="fixed inset-x-0 bottom-0 z-100 m-0 bg-warning-soft px-4 py-2 text-sm text-text"
        >
          The story cannot draw this <code>{changed.join(', ')}</code>, and shows the last that it
          could. {error instanceof Error && error.message}
        </p>
      </>
    );
  }
}
