import { libraryBuild } from './library-build.ts';

export default libraryBuild({ index: 'src/index.ts' });
