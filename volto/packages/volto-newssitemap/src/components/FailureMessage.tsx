import { useIntl } from 'react-intl';
import { Message } from 'semantic-ui-react';
import messages from '../messages';
import { failureText } from '../requests';
import type { Failure } from '../rest';

/** Says that a request failed, and why. */
export default function FailureMessage({ error }: { error?: Failure }) {
  const intl = useIntl();
  if (!error) return null;
  return (
    <Message
      negative
      role="alert"
      header={intl.formatMessage(messages.requestFailed)}
      content={error.status ? failureText(error) : undefined}
    />
  );
}
