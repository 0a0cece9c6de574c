// Runs before the first paint, so that a dark page never flashes white.
try {
  document.documentElement.classList.toggle('dark', localStorage.getItem('theme') === 'dark');
} catch {
  // The browser blocks site data, so no theme was kept.
}

// An installed app's status bar takes this colour.
function colourStatusBar() {
  const isDark = document.documentElement.classList.contains('dark');
  const meta = document.querySelector('meta[name=theme-color]');
  meta?.setAttribute('content', isDark ? '#0c0e14' : '#f8f9fb');
}
colourStatusBar();
new MutationObserver(colourStatusBar).observe(document.documentElement, {
  attributeFilter: ['class'],
});
