/** What the backend's services answer. Every sentence arrives translated. */

export type Link = { label: string; url: string };

/** An SVG may have no size. */
export type Picture = {
  url: string;
  width: number | null;
  height: number | null;
};

/** A button that mends something. */
export type Repair = { name: string; label: string };

/** A reason why an article is not listed, or a piece of advice. */
export type Note = {
  code: string;
  message: string;
  link: Link | null;
  repairs: Repair[];
};

/** An article in the site's lists. */
export type Article = {
  '@id': string;
  title: string;
  brief: string;
};

/** `@news-sitemap-status` of an article. */
export type ArticleStatus = Article & {
  group: Group;
  listed: boolean;
  message: string;
  reasons: Note[];
  sitemap: string | null;
  details_heading: string;
  details: { name: string; label: string; text: string; source: string }[];
  picture: Picture | null;
  advice: Note[];
};

export type Level = 'blocking' | 'advice' | 'note' | 'passed';

export type Check = {
  name: string;
  level: Level;
  level_label: string;
  title: string;
  problems: string[];
  remedy: string;
  link: Link | null;
  repair: string | null;
  reads_again: boolean;
};

export const GROUPS = ['listed', 'scheduled', 'left_out'] as const;

export type Group = (typeof GROUPS)[number];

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
export type SiteStatus = Overview & {
  summary: { level: Level; message: string };
  checks: Check[];
  checks_passed: string;
  scan_report: string;
};

/** `@news-sitemap-google?ask=false` of the site or of an article. */
export type GoogleSetUp = { connected: boolean; message: string | null };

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

/** The fields of a control panel or of a content type. */
export type Schema = {
  fieldsets: { id: string; title: string; fields: string[] }[];
  properties: Record<string, object>;
  required: string[];
};

/** `@controlpanels/news-sitemap`. */
export type Panel = { data: object; schema: Schema };

/** A failed request, as Volto's client reports it. */
export type Failure = {
  status?: number;
  response?: { body?: { message?: string; error?: { message?: string } } };
};
