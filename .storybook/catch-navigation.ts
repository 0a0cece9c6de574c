import { logAction } from './log-action.ts';

/** A docs page's own links must still work. What a story draws in a portal is outside the page. */
const isInAStory = (element: Element): boolean =>
  element.closest('.sb-story') !== null || element.closest('#storybook-docs, .sb-wrapper') === null;

/**
 * Logs a story's links and forms in place of following them, which would replace Storybook with the
 * bare frame. It listens last, because Radix ignores an event whose default is already prevented.
 */
export function catchNavigation(): void {
  window.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
    if (!link || link.hasAttribute('download') || !isInAStory(link)) return;
    event.preventDefault();
    logAction('link', link.getAttribute('href'));
  });
  window.addEventListener('submit', (event) => {
    if (!(event.target instanceof HTMLFormElement) || !isInAStory(event.target)) return;
    event.preventDefault();
    logAction('submit', Object.fromEntries(new FormData(event.target)));
  });
}
