type TabKey = 'heading' | 'applicant' | 'chosenLanguage' | 'followedLanguage';

/** Where the browser's storage is blocked, a value lasts as long as the page. */
const unstored = new Map<TabKey, unknown>();

/** Keeps a value through a reload, but not for whoever opens the site next. Null forgets it. */
export function storeInTab(key: TabKey, value: object | null): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

export function storedInTab<Value>(key: TabKey): Value | null {
  if (unstored.has(key)) return unstored.get(key) as Value | null;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
