import Helmet from '@plone/volto/helpers/Helmet/Helmet';
import config from '@plone/volto/registry';
import { type Markup, onPublicHost } from '../markup';

type Props = { content?: { '@components'?: { 'news-article'?: Markup } } };

/**
 * The tags and the structured data that Google reads in a page's head. Of the tags
 * with one name, Helmet keeps those drawn last, so ours replace Volto's own.
 */
export default function HeadMarkup({ content }: Props) {
  const markup = content?.['@components']?.['news-article'];
  if (!markup) return null;
  const { data, website, noindex, robots, image, open_graph, canonical_url } =
    onPublicHost(markup, publicURL());
  return (
    <Helmet>
      {noindex && <meta name="googlebot-news" content="noindex" />}
      {/* With a property, it does not replace the noindex of an SEO add-on. */}
      {robots && <meta name="robots" content={robots} property="robots" />}
      {canonical_url && <link rel="canonical" href={canonical_url} />}
      {canonical_url && <meta property="og:url" content={canonical_url} />}
      {image && <meta property="og:image" content={image.url} />}
      {/* Volto calls an SVG without a size 1 × 1, and Helmet cannot drop a tag. */}
      {image && (
        <meta property="og:image:width" content={`${image.width ?? ''}`} />
      )}
      {image && (
        <meta property="og:image:height" content={`${image.height ?? ''}`} />
      )}
      {Object.entries(open_graph ?? {}).map(([property, value]) => (
        <meta key={property} property={property} content={value} />
      ))}
      {[data, website].map(
        (block, index) =>
          block && (
            <script key={index} type="application/ld+json">
              {/* Without a literal <, no text can end the script element. */}
              {JSON.stringify(block).replace(/</g, '\\u003c')}
            </script>
          ),
      )}
    </Helmet>
  );
}

function publicURL(): string {
  return __SERVER__
    ? require('../server/publicURL').publicURL()
    : config.settings.publicURL;
}
