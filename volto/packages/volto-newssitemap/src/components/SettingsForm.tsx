import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Form, Menu, Segment } from 'semantic-ui-react';
import { Field } from '@plone/volto/components/manage/Form';
import { SelectWidget } from '@plone/volto/components/manage/Widgets';
import config from '@plone/volto/registry';
import { linkedFields, refusedFields, revealField } from '../fields';
import type { Failure, Schema } from '../rest';
import KeyWidget from './KeyWidget';
import LinesWidget from './LinesWidget';

const WIDGETS = {
  agencies: LinesWidget,
  excluded_tags: LinesWidget,
  indexnow_key: KeyWidget,
  only_folders: LinesWidget,
  verification_files: LinesWidget,
};

type Props = {
  schema: Schema;
  values: Record<string, unknown>;
  failure?: Failure;
  onChange(name: string, value: unknown): void;
};

/**
 * Volto's fields, under tabs of our own. In Volto's form no key reaches a tab,
 * and opening one puts the cursor into its first field.
 */
export default function SettingsForm(props: Props) {
  const { schema, values, failure, onChange } = props;
  const { hash } = useLocation();
  const [tab, setTab] = useState(0);
  const refused = refusedFields(failure);
  useField(linkedFields(hash)[0], schema, setTab);
  useField(Object.keys(refused)[0], schema, setTab);

  const { id: fieldset, fields = [] } = schema.fieldsets[tab] ?? {};
  const widgets = {
    ...config.widgets,
    id: { ...config.widgets.id, ...WIDGETS },
    // Volto's usual widget for several choices loses the cursor at each change.
    type: { ...config.widgets.type, array: SelectWidget },
  };
  return (
    <Form>
      <Segment.Group raised>
        <Menu secondary pointing attached tabular className="formtabs">
          {schema.fieldsets.map(({ id, title }, index) => (
            <Menu.Item
              key={id}
              as="button"
              type="button"
              active={index === tab}
              aria-pressed={index === tab}
              onClick={() => setTab(index)}
            >
              {title}
            </Menu.Item>
          ))}
        </Menu>
        {fields.map((name) => (
          <Field
            {...schema.properties[name]}
            key={name}
            id={name}
            fieldSet={fieldset}
            widgets={widgets}
            required={schema.required.includes(name)}
            value={values[name]}
            error={name in refused ? [refused[name]] : []}
            onChange={onChange}
          />
        ))}
      </Segment.Group>
    </Form>
  );
}

/** Open a field's tab and show the field, whenever another one is named. */
function useField(name: string, schema: Schema, open: (tab: number) => void) {
  const tab = schema.fieldsets.findIndex(({ fields }) => fields.includes(name));
  useEffect(() => {
    if (tab < 0) return;
    open(tab);
    return revealField([name]);
  }, [name, tab, open]);
}
