/** For a story that checks behaviour and ends up looking like another, so needs no picture. */
export const noSnapshot = { chromatic: { disableSnapshot: true } };

/** For a story that is a whole page, with landmarks of its own. */
export const wholePage = { layout: 'fullscreen' };

/** For a story with a modal that starts open or cannot be closed, which would lock its docs page. */
export const inOwnFrame = { docs: { story: { inline: false, height: '480px' } } };

/** For a story whose args must not follow its `on…Change` callbacks. */
export const fixedArgs = { fixedArgs: true };

export const onPhone = { viewport: { value: 'phone' } };
/** A phone's split screen, 360 by 400. */
export const onHalfAPhone = { viewport: { value: 'halfPhone' } };
export const onTablet = { viewport: { value: 'tablet' } };
export const onDesktop = { viewport: { value: 'desktop' } };

/** A sentence with a word that cannot break, to show how a component copes with too much text. */
export const LONG_TEXT =
  'A much longer text than anyone planned for, with one-unbroken-address-that-goes-on@subdomain.example.com in it';

/** As `docs.story`, frames a whole screen on its docs page, so that its bars and breakpoints follow the frame. */
export const screenFrame = { inline: false, height: '740px' };
