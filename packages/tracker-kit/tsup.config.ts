import { libraryBuild } from '../ui/library-build.ts';

export default libraryBuild({
  index: 'src/index.ts',
  'brand/index': 'src/brand/index.ts',
  'react/index': 'src/react/index.ts',
  'signals/index': 'src/signals/index.ts',
  'statements/index': 'src/statements/index.ts',
});
