import type { Picture } from './rest';

/** The `news-article` component of any content. */
export type Markup = {
  data?: object | null;
  website?: { url: string } | null;
  noindex?: boolean;
  robots?: string | null;
  image?: Picture | null;
  open_graph?: Record<string, string> | null;
  canonical_url?: string | null;
  placeholder_url?: string | null;
};

/** A backend that knows no public host writes a placeholder. This fills it in. */
export function onPublicHost(markup: Markup, publicURL: string): Markup {
  const placeholder = markup.placeholder_url;
  if (!placeholder) return markup;
  return JSON.parse(JSON.stringify(markup), (_key, value) =>
    typeof value === 'string' && `${value}/`.startsWith(`${placeholder}/`)
      ? publicURL + value.slice(placeholder.length)
      : value,
  );
}
