/** What the backend's services answer. Every sentence arrives translated. */

export type Link = { label: string; url: string };

/** A reason why an article is not listed, or a piece of advice. */
export type Note = { code: string; message: string; link: Link | null };

/** The `news-article` component of any content. */
export type Markup = {
  data?: object | null;
  website?: object | null;
  noindex?: boolean;
  robots?: string | null;
  placeholder_url?: string | null;
};

/** An article in the site's lists. */
export type Article = {
  '@id': string;
  title: string;
  listed: boolean;
  message: string;
  reasons: Note[];
};

/** `@news-sitemap-status` of an article. */
export type ArticleStatus = Article & {
  sitemap: string | null;
  details_heading: string;
  details: { name: string; label: string; text: string; source: string }[];
  picture: { url: string; width: number; height: number } | null;
  advice: Note[];
};

export type Check = {
  name: string;
  ok: boolean;
  title: string;
  problems: string[];
  remedy: string;
  link: Link | null;
  repair: string | null;
};

export type Group = 'listed' | 'scheduled' | 'left_out';

/** `@news-sitemap-status?checks=false` of the site. */
export type Overview = {
  sitemaps: string[];
  sections: { '@id': string; title: string; summary: string }[];
  proxy_rule: string;
  cron_lines: string;
  totals: Record<Group, number>;
  items: Article[];
  items_total: number;
};

/** `@news-sitemap-status` of the site. */
export type SiteStatus = Overview & { checks: Check[]; checks_passed: string };

/** `@news-sitemap-google` of the site or of an article. */
export type GoogleAnswer = {
  state: string;
  message: string | null;
  age: string | null;
  reports: {
    title: string;
    message: string | null;
    facts: { label: string; text: string; url: string | null }[];
    can_submit: boolean;
    sitemap: string | null;
  }[];
};

/** `@controlpanels/news-sitemap`. */
export type Panel = {
  title: string;
  data: object;
  schema: { fieldsets: { fields: string[] }[] };
};

/** A failed request, as Volto's client reports it. */
export type Failure = {
  status?: number;
  message: string;
  response?: { body?: { message?: string; error?: { message?: string } } };
};
