/** The id of the control panel in the backend. */
export const PANEL_ID = 'news-sitemap';

/** The route of the settings. The backend's links point here. */
export const SETTINGS_PATH = `/controlpanel/${PANEL_ID}`;

/** The route of the site's status. */
export const STATUS_PATH = `${SETTINGS_PATH}/status`;

/** The last step in the route of an article's status. */
export const ARTICLE_VIEW = 'news-sitemap-status';

/** A list on the site's status screen, and the article that was opened from it. */
export type ListPlace = {
  pathname: string;
  search: string;
  state: { opened: string };
};
