import { useRef } from 'react';
import { useIntl } from 'react-intl';
import { Button, Input } from 'semantic-ui-react';
import FormFieldWrapper from '@plone/volto/components/manage/Widgets/FormFieldWrapper';
import messages from '../messages';

type Props = {
  id: string;
  title: string;
  value?: string | null;
  onChange(id: string, value: string): void;
};

/** The IndexNow key. The button fills an empty field, and never replaces a key. */
export default function KeyWidget(props: Props) {
  const { id, value, onChange } = props;
  const intl = useIntl();
  const input = useRef<Input>(null);

  function generate() {
    onChange(id, randomKey());
    input.current?.focus();
  }

  return (
    <FormFieldWrapper {...props} className="text">
      <div className="key">
        <Input
          id={`field-${id}`}
          name={id}
          ref={input}
          value={value ?? ''}
          onChange={(event) => onChange(id, event.target.value)}
        />
        <Button type="button" disabled={!!value} onClick={generate}>
          {intl.formatMessage(messages.generateKey)}
        </Button>
      </div>
    </FormFieldWrapper>
  );
}

function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}
