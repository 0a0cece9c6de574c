/** The id of the home page's features, which the footer scrolls to. */
export const FEATURES_ID = 'features';
