// Runs before the first paint, so that a dark page never flashes white.
document.documentElement.classList.toggle('dark', localStorage.getItem('theme') === 'dark');
