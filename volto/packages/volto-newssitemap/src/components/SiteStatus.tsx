import { useState } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router-dom';
import { flattenToAppURL } from '@plone/volto/helpers/Url/Url';
import messages from '../messages';
import { useService } from '../requests';
import type { SiteStatus as Status } from '../rest';
import Articles, { BATCH_SIZE, type Query } from './Articles';
import Google from './Google';
import Health from './Health';
import PanelHeader from './PanelHeader';
import Screen from './Screen';

/** The site's health, its articles and its sections. */
export default function SiteStatus() {
  const intl = useIntl();
  const [query, setQuery] = useState<Query>({
    group: 'listed',
    title: '',
    page: 0,
  });
  const parameters = new URLSearchParams({
    group: query.group,
    title: query.title,
    b_start: `${query.page * BATCH_SIZE}`,
    b_size: `${BATCH_SIZE}`,
  });
  const { data, error, loading, reload } = useService<Status>(
    `/@news-sitemap-status?${parameters}`,
  );
  return (
    <Screen
      title={intl.formatMessage(messages.panel)}
      back="/controlpanel"
      error={error}
    >
      {data && (
        <>
          <PanelHeader sitemaps={data.sitemaps} />
          <Health status={data} onRepair={reload} />
          <Articles
            status={data}
            loading={loading}
            query={query}
            onChange={setQuery}
          />
          <Google path="" />
          <Sections status={data} />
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
              <Link to={`${flattenToAppURL(id)}/edit`}>{title}</Link>
            </dt>
            <dd>{summary}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
