/** Excel calls a file with a longer name damaged. */
const MAX_LENGTH = 31;

function fitted(name: string, suffix: string): string {
  const allowed = name.replace(/[:\\/?*[\]\p{Cc}]/gu, ' ');
  const cut = allowed.slice(0, MAX_LENGTH - suffix.length).replace(/\p{Cs}$/u, '');
  return (cut.replace(/^['\s]+|['\s]+$/g, '') + suffix).trim();
}

/** Gives each tab a name that Excel opens, whatever a translation says. A repeat is numbered. */
export function tabNamer(): (name: string) => string {
  // Excel keeps "History" for itself, and takes no empty name.
  const taken = new Set(['history', '']);
  return (name) => {
    for (let number = 1; ; number += 1) {
      const tried = fitted(name, number === 1 ? '' : ` ${number}`);
      if (taken.has(tried.toLowerCase())) continue;
      taken.add(tried.toLowerCase());
      return tried;
    }
  };
}
