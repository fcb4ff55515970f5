import type { ConfigType } from '@plone/registry';
import installMarkup from './config/markup';
import installScreens from './config/screens';

/** Add the sitemap's files, the head markup and the screens to a Volto site. */
export default function applyConfig(config: ConfigType) {
  installMarkup(config);
  installScreens(config);
  if (__SERVER__) {
    // An import would bring Node's modules into the browser's bundle.
    require('./config/server').default(config);
  }
  return config;
}
