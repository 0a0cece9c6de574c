// npm runs this after every install in the checkout, and whenever it packs the product, which
// includes an install from a git URL. Only packing needs a build, and only packing sets this.
import { run } from './run.mjs';

if (process.env.npm_package_resolved) {
  // The npm commands below must not inherit these: they would pack again, or act on another folder.
  for (const name of Object.keys(process.env)) {
    if (/^npm_(package_resolved|config_(global|location|dry_run|json))$/.test(name)) {
      delete process.env[name];
    }
  }
  // Standard output is for the tarball's name.
  run('node scripts/ensure.mjs packages build 1>&2');
}
