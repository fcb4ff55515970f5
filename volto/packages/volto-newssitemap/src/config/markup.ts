import type { ConfigType } from '@plone/registry';
import HeadMarkup from '../components/HeadMarkup';

/** Fetch the markup together with the content, and write it into the head. */
export default function install(config: ConfigType) {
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
