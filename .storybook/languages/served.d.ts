// What locale-modules.ts serves.

declare module 'virtual:locales' {
  const locales: import('@app/ui').Locale[];
  export default locales;
}

declare module '@app/ui/locales/*' {
  const locale: import('@app/ui').Locale;
  export default locale;
}

declare module '@app/tracker-kit/locales/*' {
  const locale: import('@app/ui').Locale;
  export default locale;
}
