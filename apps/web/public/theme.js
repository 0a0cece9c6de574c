// Runs before the first paint, so that a dark page never flashes white.
try {
  document.documentElement.classList.toggle('dark', localStorage.getItem('theme') === 'dark');
} catch {
  // The browser blocks site data, so no theme was kept.
}
