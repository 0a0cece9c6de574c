import { catalogue } from '@app/messages';

export const t = catalogue('ui.navigation', {
  skipToContent: 'Skip to content',
  closeNavigation: 'Close navigation',
  navigation: 'Navigation',
  sidebar: 'Sidebar',
  mainNavigation: 'Main',
  bottomBar: 'Main pages',
  breadcrumb: 'Breadcrumb',
});
