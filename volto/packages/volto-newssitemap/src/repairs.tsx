import { useIntl } from 'react-intl';
import { toast } from 'react-toastify';
import Toast from '@plone/volto/components/manage/Toast/Toast';
import messages from './messages';
import { useRequest } from './requests';

/** The check whose repair reads the articles again. The status has its report. */
export const SCAN = 'scan';

/** Send repairs, one at a time, to an article or, with an empty path, to the site. */
export function useRepair(path: string) {
  const intl = useIntl();
  const { error, loading, send } = useRequest();

  /** Do the repair with this name, and return whether it was done. */
  async function repair(name: string): Promise<boolean> {
    if (loading) return false;
    const data = path ? { repair: name } : { check: name };
    const service = `${path}/@news-sitemap-repair`;
    if (!(await send({ op: 'post', path: service, data }))) return false;
    if (name !== SCAN) {
      toast.success(
        <Toast success title={intl.formatMessage(messages.done)} content="" />,
      );
    }
    return true;
  }

  return { error, loading, repair };
}
