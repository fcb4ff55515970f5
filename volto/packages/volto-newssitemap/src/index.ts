import loadable from '@loadable/component';
import type { ConfigType } from '@plone/registry';
import newsSVG from '@plone/volto/icons/news.svg';
import FieldInView from './components/FieldInView';
import HeadMarkup from './components/HeadMarkup';
import StateInView from './components/StateInView';
import ToolbarLink from './components/ToolbarLink';
import { ARTICLE_VIEW, PANEL_ID, SETTINGS_PATH, STATUS_PATH } from './paths';
import { copyToTranslation } from './translations';
import './fields.css';

// Readers do not download the editors' screens.
const ArticleStatus = loadable(() => import('./components/ArticleStatus'));
const LinesWidget = loadable(() => import('./components/LinesWidget'));
const Settings = loadable(() => import('./components/Settings'));
const SiteStatus = loadable(() => import('./components/SiteStatus'));

/** Add the sitemap's files, the head markup and the screens to a Volto site. */
export default function applyConfig(config: ConfigType) {
  installMarkup(config);
  installScreens(config);
  installTranslationDefaults(config);
  if (__SERVER__) {
    // An import would bring Node's modules into the browser's bundle.
    require('./server').default(config);
  }
  return config;
}

/** Fetch the markup together with the content, and write it into the head. */
function installMarkup(config: ConfigType) {
  config.settings.apiExpanders = [
    ...config.settings.apiExpanders,
    { match: '', GET_CONTENT: ['news-article'] },
  ];
  config.registerSlotComponent({
    slot: 'aboveContent',
    name: 'NewsSitemapHeadMarkup',
    component: HeadMarkup,
  });
}

/** Add an article's status, the widgets of its fields, and the control panel. */
function installScreens(config: ConfigType) {
  const { settings } = config;
  config.addonRoutes = [
    ...(config.addonRoutes ?? []),
    { path: SETTINGS_PATH, exact: true, component: Settings },
    { path: STATUS_PATH, exact: true, component: SiteStatus },
    { path: `/**/${ARTICLE_VIEW}`, exact: true, component: ArticleStatus },
  ];
  settings.nonContentRoutes = [
    ...settings.nonContentRoutes,
    `/${ARTICLE_VIEW}`,
  ];
  settings.appExtras = [
    ...settings.appExtras,
    { match: '', component: ToolbarLink, props: {} },
    { match: '', component: StateInView, props: {} },
    { match: '*/(add|edit|controlpanel)', component: FieldInView, props: {} },
  ];
  Object.assign(config.widgets.id, {
    news_keywords: LinesWidget,
    news_stock_tickers: LinesWidget,
  });
  settings.controlPanelsIcons[PANEL_ID] = newsSVG;
}

/** Let the form for a new translation start with its original's values. */
function installTranslationDefaults(config: ConfigType) {
  config.settings.storeExtenders = [
    ...config.settings.storeExtenders,
    (middleware: unknown[]) => [...middleware, copyToTranslation],
  ];
}
