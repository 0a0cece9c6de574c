type Held = 'value' | 'onValueChange';

/** A field's props, where the caller may leave the value to the field. */
export type MayOwnValue<Props extends Record<Held, unknown>> = Omit<Props, Held> &
  Partial<Pick<Props, Held>> & {
    /** The first value, when it holds its own state. */
    defaultValue?: string;
  };
