/** Making an Intl formatter costs far more than using one. */
export function cached<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (locale: string, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (locale, options) => {
    const key = JSON.stringify([locale, options]);
    const formatter = made.get(key) ?? new Make(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}
