/** The first of these hears of Back and Forward before the router does, and may keep the event from it. */
export const travelGuards = new Set<(event: PopStateEvent) => void>();

// On the window, Chromium calls listeners in the order they were added, capturing or not. So this
// one is added as the app loads, before the router's own.
addEventListener('popstate', (event) => [...travelGuards][0]?.(event));
