import { defineMessages } from 'react-intl';

/** Headings and buttons. Volto has one catalog for all add-ons, hence the prefix. */
export default defineMessages({
  announcing: {
    id: 'newssitemap.announcing',
    defaultMessage: 'Announcing articles',
  },
  articles: {
    id: 'newssitemap.articles',
    defaultMessage: 'Articles',
  },
  articleStatus: {
    id: 'newssitemap.articleStatus',
    defaultMessage: 'Google News: {title}',
  },
  askGoogle: {
    id: 'newssitemap.askGoogle',
    defaultMessage: 'Ask Google',
  },
  back: {
    id: 'newssitemap.back',
    defaultMessage: 'Back',
  },
  cronLines: {
    id: 'newssitemap.cronLines',
    defaultMessage:
      'To announce new articles through IndexNow, add these lines to the server’s crontab.',
  },
  done: {
    id: 'newssitemap.done',
    defaultMessage: 'Done.',
  },
  generateKey: {
    id: 'newssitemap.generateKey',
    defaultMessage: 'Generate a key',
  },
  health: {
    id: 'newssitemap.health',
    defaultMessage: 'Health',
  },
  left_out: {
    id: 'newssitemap.left_out',
    defaultMessage: 'Left out',
  },
  listed: {
    id: 'newssitemap.listed',
    defaultMessage: 'Listed now',
  },
  more: {
    id: 'newssitemap.more',
    defaultMessage: 'and {count} more',
  },
  noArticles: {
    id: 'newssitemap.noArticles',
    defaultMessage: 'No articles.',
  },
  notConnected: {
    id: 'newssitemap.notConnected',
    defaultMessage: 'Google Search Console is optional, and is not connected.',
  },
  pages: {
    id: 'newssitemap.pages',
    defaultMessage: 'Pages',
  },
  panel: {
    id: 'newssitemap.panel',
    defaultMessage: 'News sitemap',
  },
  panelPage: {
    id: 'newssitemap.panelPage',
    defaultMessage: 'News sitemap: {page}',
  },
  picture: {
    id: 'newssitemap.picture',
    defaultMessage: 'The picture that Google gets',
  },
  proxyRule: {
    id: 'newssitemap.proxyRule',
    defaultMessage: 'Proxy rule for front ends without volto-newssitemap',
  },
  requestFailed: {
    id: 'newssitemap.requestFailed',
    defaultMessage: 'The request to the server failed.',
  },
  save: {
    id: 'newssitemap.save',
    defaultMessage: 'Save',
  },
  saved: {
    id: 'newssitemap.saved',
    defaultMessage: 'Changes saved.',
  },
  scan: {
    id: 'newssitemap.scan',
    defaultMessage: 'Read the articles again',
  },
  scheduled: {
    id: 'newssitemap.scheduled',
    defaultMessage: 'Scheduled',
  },
  scanHelp: {
    id: 'newssitemap.scanHelp',
    defaultMessage:
      'Do this after a script or new code has changed articles without telling Plone. On a large site it takes some minutes.',
  },
  scanIsSafe: {
    id: 'newssitemap.scanIsSafe',
    defaultMessage: 'It changes no article and no date.',
  },
  search: {
    id: 'newssitemap.search',
    defaultMessage: 'Search',
  },
  searchByTitle: {
    id: 'newssitemap.searchByTitle',
    defaultMessage: 'Search by title',
  },
  sections: {
    id: 'newssitemap.sections',
    defaultMessage: 'Sections',
  },
  sessionEnded: {
    id: 'newssitemap.sessionEnded',
    defaultMessage:
      'Your session has ended, or you may no longer do this. Log in again in another tab, and then try again here.',
  },
  settings: {
    id: 'newssitemap.settings',
    defaultMessage: 'Settings',
  },
  source: {
    id: 'newssitemap.source',
    defaultMessage: 'Comes from: {source}',
  },
  status: {
    id: 'newssitemap.status',
    defaultMessage: 'Status',
  },
  submit: {
    id: 'newssitemap.submit',
    defaultMessage: 'Submit to Google',
  },
  unsaved: {
    id: 'newssitemap.unsaved',
    defaultMessage: 'Your changes are not saved. Do you want to leave anyway?',
  },
  waiting: {
    id: 'newssitemap.waiting',
    defaultMessage: 'Waiting for Google. The answer can take 30 seconds.',
  },
});
