import { useEffect, useRef } from 'react';
import { useIntl } from 'react-intl';
import { toast } from 'react-toastify';
import { Button } from 'semantic-ui-react';
import { Form } from '@plone/volto/components/manage/Form';
import Toast from '@plone/volto/components/manage/Toast/Toast';
import Icon from '@plone/volto/components/theme/Icon/Icon';
import saveSVG from '@plone/volto/icons/save.svg';
import config from '@plone/volto/registry';
import { fieldErrors } from '../fieldErrors';
import messages from '../messages';
import { PANEL_ID } from '../paths';
import { useRequest, useService } from '../requests';
import type { Panel, SiteStatus } from '../rest';
import FailureMessage from './FailureMessage';
import KeyWidget from './KeyWidget';
import PanelHeader from './PanelHeader';
import Screen from './Screen';

const PANEL = `/@controlpanels/${PANEL_ID}`;

/** The control panel's form. */
export default function Settings() {
  const intl = useIntl();
  const form = useRef<{ onSubmit(): void }>(null);
  const panel = useService<Panel>(PANEL);
  const status = useService<SiteStatus>('/@news-sitemap-status?b_size=1');
  const saving = useRequest();
  const refusal = saving.error && fieldErrors(saving.error);

  useEffect(() => {
    // The form first has to open the field's tab.
    if (saving.error) setTimeout(showFirstError);
  }, [saving.error]);

  async function save(data: object) {
    if (await saving.send({ op: 'patch', path: PANEL, data })) {
      toast.success(
        <Toast success title={intl.formatMessage(messages.saved)} content="" />,
      );
      status.reload();
    }
  }

  const saveButton = (
    <Button
      id="toolbar-save"
      className="save"
      aria-label={intl.formatMessage(messages.save)}
      disabled={saving.loading || !panel.data}
      loading={saving.loading}
      onClick={() => form.current?.onSubmit()}
    >
      <Icon name={saveSVG} className="circled" size="30px" />
    </Button>
  );
  const { widgets } = config;
  return (
    <Screen
      title={intl.formatMessage(messages.panel)}
      back="/controlpanel"
      error={panel.error}
      buttons={saveButton}
    >
      {panel.data && (
        <>
          <PanelHeader sitemaps={status.data?.sitemaps} />
          {!refusal && <FailureMessage error={saving.error} />}
          <Form
            ref={form}
            schema={panel.data.schema}
            formData={panel.data.data}
            widgets={{
              ...widgets,
              id: { ...widgets.id, indexnow_key: KeyWidget },
            }}
            requestError={refusal}
            onSubmit={save}
            hideActions
          />
          {status.data?.cron_lines && (
            <section id="cron">
              <h2>{intl.formatMessage(messages.announcing)}</h2>
              <p>{intl.formatMessage(messages.cronLines)}</p>
              <pre>{status.data.cron_lines}</pre>
            </section>
          )}
        </>
      )}
    </Screen>
  );
}

function showFirstError() {
  const error = document.querySelector(
    '#news-sitemap :is(.error.field, .negative)',
  );
  error?.scrollIntoView({ block: 'center' });
  error?.querySelector('input')?.focus({ preventScroll: true });
}
