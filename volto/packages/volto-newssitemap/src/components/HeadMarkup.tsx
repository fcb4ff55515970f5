import Helmet from '@plone/volto/helpers/Helmet/Helmet';
import config from '@plone/volto/registry';
import type { Markup } from '../rest';

type Props = { content?: { '@components'?: { 'news-article'?: Markup } } };

/** The tags and the structured data that Google reads in a page's head. */
export default function HeadMarkup({ content }: Props) {
  const markup = content?.['@components']?.['news-article'];
  if (!markup) return null;
  const { data, website, noindex, robots, placeholder_url } = markup;
  return (
    <Helmet>
      {noindex && <meta name="googlebot-news" content="noindex" />}
      {/* Helmet keeps one tag of a name, and ours must not displace a noindex.
          It tells tags apart by their property, where they have one. */}
      {robots && <meta name="robots" content={robots} property="robots" />}
      {[data, website].map(
        (block, index) =>
          block && (
            <script key={index} type="application/ld+json">
              {scriptText(block, placeholder_url)}
            </script>
          ),
      )}
    </Helmet>
  );
}

function scriptText(block: object, placeholder?: string | null): string {
  const withPublicHost = (_key: string, value: unknown) =>
    placeholder &&
    typeof value === 'string' &&
    `${value}/`.startsWith(`${placeholder}/`)
      ? publicURL() + value.slice(placeholder.length)
      : value;
  // Without a literal <, no text can end the script element.
  return JSON.stringify(block, withPublicHost).replace(/</g, '\\u003c');
}

function publicURL(): string {
  return __SERVER__
    ? require('../server/publicURL').publicURL()
    : config.settings.publicURL;
}
