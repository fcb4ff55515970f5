import { useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { useLocation } from 'react-router-dom';
import { toast } from 'react-toastify';
import { Button } from 'semantic-ui-react';
import { Form } from '@plone/volto/components/manage/Form';
import Toast from '@plone/volto/components/manage/Toast/Toast';
import Icon from '@plone/volto/components/theme/Icon/Icon';
import saveSVG from '@plone/volto/icons/save.svg';
import config from '@plone/volto/registry';
import { linkedFields, refusedFields, revealField } from '../fields';
import messages from '../messages';
import { PANEL_ID } from '../paths';
import { useRequest, useService } from '../requests';
import type { Overview, Panel } from '../rest';
import FailureMessage from './FailureMessage';
import KeyWidget from './KeyWidget';
import PanelHeader from './PanelHeader';
import Screen from './Screen';

const PANEL = `/@controlpanels/${PANEL_ID}`;

type VoltoForm = {
  onSubmit(): void;
  onTabChange(event: null, tab: { activeIndex: number }): void;
};

/** The control panel's form. */
export default function Settings() {
  const intl = useIntl();
  // In state, because Volto loads the form's code later.
  const [form, setForm] = useState<VoltoForm | null>(null);
  const { hash } = useLocation();
  const panel = useService<Panel>(PANEL);
  const status = useService<Overview>(
    '/@news-sitemap-status?checks=false&b_size=1',
  );
  const saving = useRequest();
  const refused = refusedFields(saving.error);

  useEffect(() => {
    const names = linkedFields(hash);
    const activeIndex = (panel.data?.schema.fieldsets ?? []).findIndex(
      ({ fields }) => fields.includes(names[0]),
    );
    if (activeIndex < 0) return;
    form?.onTabChange(null, { activeIndex });
    return revealField(names);
  }, [form, hash, panel.data]);

  // Volto's form opens the tab of a refused field by itself.
  useEffect(
    () => revealField(refusedFields(saving.error).map(({ field }) => field)),
    [saving.error],
  );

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
      disabled={saving.loading || !form}
      loading={saving.loading}
      onClick={() => form?.onSubmit()}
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
          {!refused.length && <FailureMessage error={saving.error} />}
          <Form
            ref={setForm}
            schema={panel.data.schema}
            formData={panel.data.data}
            widgets={{
              ...widgets,
              id: { ...widgets.id, indexnow_key: KeyWidget },
            }}
            requestError={refused.length ? JSON.stringify(refused) : null}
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
