import { storyProject } from './story-project.ts';

export default storyProject('dark');
