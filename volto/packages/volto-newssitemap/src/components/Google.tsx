import { useIntl } from 'react-intl';
import { Button, Message, Segment } from 'semantic-ui-react';
import { focusAround } from '../focus';
import messages from '../messages';
import { useRequest, useService } from '../requests';
import type { GoogleAnswer, GoogleSetUp } from '../rest';
import FailureMessage from './FailureMessage';

/** Search Console's part of a status. It is one line until the site is connected. */
export default function Google({ path }: { path: string }) {
  const intl = useIntl();
  const service = `${path}/@news-sitemap-google`;
  const { data, error } = useService<GoogleSetUp>(`${service}?ask=false`);
  if (!data && !error) return null;
  if (data?.connected !== false) return <Inquiry service={service} />;
  return (
    <details id="google">
      <summary>{intl.formatMessage(messages.notConnected)}</summary>
      <p>{data.message}</p>
    </details>
  );
}

/** What Search Console says of the site or an article. Asks only on a click. */
function Inquiry({ service }: { service: string }) {
  const intl = useIntl();
  const { data, error, loading, send } = useRequest<GoogleAnswer>();
  const ask = () => loading || send({ op: 'get', path: service });

  function submit(button: Element, sitemap: string | null) {
    if (loading) return;
    focusAround(button);
    send({ op: 'post', path: service, data: { sitemap } });
  }

  return (
    <section id="google" tabIndex={-1}>
      <h2>Google Search Console</h2>
      <Button primary loading={loading} onClick={ask}>
        {intl.formatMessage(messages.askGoogle)}
      </Button>
      <FailureMessage error={error} />
      <div aria-live="polite">
        {loading && <p>{intl.formatMessage(messages.waiting)}</p>}
        {data?.message && (
          <Message positive={data.state === 'ok'} warning={data.state !== 'ok'}>
            {data.message}
          </Message>
        )}
        {data?.reports.map((report) => (
          <Segment key={report.title}>
            <h3>{report.title}</h3>
            {report.message && <p>{report.message}</p>}
            <dl>
              {report.facts.map(({ label, text, url }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{url ? <a href={url}>{text}</a> : text}</dd>
                </div>
              ))}
            </dl>
            {report.can_submit && (
              <Button
                loading={loading}
                onClick={(event) => submit(event.currentTarget, report.sitemap)}
              >
                {intl.formatMessage(messages.submit)}
              </Button>
            )}
          </Segment>
        ))}
        {data?.age && <small>{data.age}</small>}
      </div>
    </section>
  );
}
