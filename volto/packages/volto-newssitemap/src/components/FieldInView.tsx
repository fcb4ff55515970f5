import { useEffect } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { useLocation } from 'react-router-dom';
import { setSidebarTab } from '@plone/volto/actions/sidebar/sidebar';
import { linkedFields, refusedFields, revealField } from '../fields';
import type { Failure } from '../rest';

const METADATA_TAB = 0;

type State = {
  content: Record<'create' | 'update', { error: Failure | null }>;
};

/**
 * Our fields are far down the sidebar of a content form. This scrolls to the one
 * that a link names, or whose value the backend has refused.
 */
export default function FieldInView() {
  const dispatch = useDispatch();
  const { pathname, hash } = useLocation();
  const request = pathname.endsWith('/add') ? 'create' : 'update';
  const failure = useSelector(({ content }: State) => content[request].error);

  useEffect(() => revealField(linkedFields(hash)), [hash]);

  useEffect(() => {
    const names = refusedFields(failure)
      .map(({ field }) => field)
      .filter((name) => name.startsWith('news_'));
    if (names.length) dispatch(setSidebarTab(METADATA_TAB));
    return revealField(names);
  }, [failure, dispatch]);

  return null;
}
