import { useEffect, useState } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { useLocation } from 'react-router-dom';
import { setUIState } from '@plone/volto/actions/form/form';
import { linkedFields, refusedFields, revealField } from '../fields';
import type { Failure, Schema } from '../rest';

type State = {
  content: Record<'create' | 'update', { error: Failure | null }>;
  schema: { schema: Schema | null };
};

/**
 * Brings a field of Volto's own forms into view: the one that a link names, or
 * one of ours whose value the backend has refused.
 */
export default function FieldInView() {
  const { pathname, search } = useLocation();
  return <InOneForm key={pathname + search} />;
}

function InOneForm() {
  const { pathname, hash } = useLocation();
  const request = pathname.endsWith('/add') ? 'create' : 'update';
  const failure = useSelector(({ content }: State) => content[request].error);
  // Volto keeps a refusal until the next save, also after its form was cancelled.
  const [earlier] = useState(failure);
  const refused =
    failure === earlier ? [] : Object.keys(refusedFields(failure));
  useReveal(linkedFields(hash));
  useReveal(refused.filter((name) => name.startsWith('news_')));
  return null;
}

function useReveal(names: string[]) {
  const dispatch = useDispatch();
  const wanted = names.join();
  const tab = useSelector(
    ({ schema: { schema } }: State) =>
      schema?.fieldsets.find(({ fields }) =>
        fields.some((name) => names.includes(name)),
      )?.title,
  );

  useEffect(() => {
    if (!wanted) return;
    return revealField(wanted.split(','), (field) => {
      // A selected block takes the cursor, and may put its own tab in front.
      if (document.querySelector('#page-edit .block.selected')) {
        dispatch(setUIState({ selected: null }));
      }
      return field ? coversInSidebar(field) : [closedTab(tab)];
    });
  }, [wanted, tab, dispatch]);
}

/** The sidebar, its first tab and the field's group, as far as they are closed. */
function coversInSidebar(field: Element) {
  const sidebar = field.closest('.sidebar-container');
  return [
    sidebar?.querySelector('.collapsed > .trigger'),
    sidebar?.querySelector('.formtabs > :first-child:not(.active)'),
    field.closest('.accordion')?.querySelector('.title:not(.active)'),
  ];
}

/** A type without blocks has a form with tabs, which draws only the open one. */
function closedTab(title?: string) {
  const tabs = document.querySelectorAll('main .formtabs > :not(.active)');
  return Array.from(tabs).find((tab) => tab.textContent === title);
}
