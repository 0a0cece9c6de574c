import { catalogue } from '@app/messages';

export const t = catalogue('ui.layout', {
  openNavigation: 'Open navigation',
  expandSidebar: 'Expand sidebar',
  collapseSidebar: 'Collapse sidebar',
  more: 'More',
  menu: 'Menu',
  siteNavigation: 'Site',
  footerNavigation: 'Footer',
});
