import { useState } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router-dom';
import { flattenToAppURL } from '@plone/volto/helpers/Url/Url';
import messages from '../messages';
import { useService } from '../requests';
import type { SiteStatus as Status } from '../rest';
import Articles from './Articles';
import Google from './Google';
import Health from './Health';
import PanelHeader from './PanelHeader';
import Screen from './Screen';
import Summary from './Summary';

/** The site's health, its articles and its sections. */
export default function SiteStatus() {
  const intl = useIntl();
  const { data, error, reload } = useService<Status>(
    '/@news-sitemap-status?b_size=1',
  );
  const [repairs, setRepairs] = useState(0);

  function showAgain() {
    // A repair can change the lists too. With a new key, they are read again.
    setRepairs((count) => count + 1);
    return reload();
  }

  return (
    <Screen
      title={intl.formatMessage(messages.panelPage, {
        page: intl.formatMessage(messages.status),
      })}
      back="/controlpanel"
      error={error}
    >
      {data && (
        <>
          <PanelHeader sitemaps={data.sitemaps} />
          <Summary status={data} />
          <Health status={data} reload={showAgain} />
          <Articles key={repairs} />
          <Google path="" />
          <Sections status={data} />
          <details id="proxy-rule">
            <summary>{intl.formatMessage(messages.proxyRule)}</summary>
            <pre>{data.proxy_rule}</pre>
          </details>
        </>
      )}
    </Screen>
  );
}

function Sections({ status: { sections } }: { status: Status }) {
  const intl = useIntl();
  if (!sections.length) return null;
  return (
    <section id="sections">
      <h2>{intl.formatMessage(messages.sections)}</h2>
      <dl>
        {sections.map(({ '@id': id, title, summary }) => (
          <div key={id}>
            <dt>
              <Link to={`${flattenToAppURL(id)}/edit#field-news_section_name`}>
                {title}
              </Link>
            </dt>
            <dd>{summary}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
