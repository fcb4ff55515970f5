import express from 'express';
import { askBackend, gateway } from './backend';
import { publicURL } from './publicURL';

const SITEMAP_LINE = /^\s*Sitemap:\s*\S+\/news-sitemap\.xml\s*$/im;

/**
 * Serve robots.txt with a line for the news sitemap. The stored text cannot hold
 * that line without a public URL, because Volto fills in one placeholder only.
 */
export const serveRobotsTxt = express.Router().get(
  '/robots.txt',
  gateway(async (_request, response, next) => {
    if (process.env.VOLTO_ROBOTSTXT) return next();
    const [addon, site] = await Promise.all([
      askBackend('/@news-article'),
      askBackend('/@site'),
    ]);
    if (site.status >= 500) throw new Error(`The backend sent ${site.status}`);
    if (addon.status !== 200 || site.status !== 200) return next();
    const stored = JSON.parse(site.body.toString())['plone.robots_txt'] ?? '';
    response.type('text/plain').send(robotsTxt(stored, publicURL()));
  }),
);

function robotsTxt(stored: string, siteURL: string): string {
  const text = stored
    .replaceAll('{portal_url}', () => siteURL)
    // As Volto does.
    .replace('sitemap.xml.gz', 'sitemap-index.xml');
  return SITEMAP_LINE.test(text)
    ? text
    : `Sitemap: ${siteURL}/news-sitemap.xml\n${text}`;
}
