"""Whom to ask, for a viewer who cannot mend a problem."""

from AccessControl import getSecurityManager
from AccessControl.SecurityManagement import newSecurityManager
from AccessControl.SecurityManagement import setSecurityManager
from AccessControl.users import SimpleUser
from collections.abc import Callable
from collections.abc import Iterator
from collections.abc import Sequence
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import may
from collective.newssitemap.status.links import Note
from contextlib import contextmanager
from plone import api
from Products.CMFCore.permissions import ManagePortal
from typing import NamedTuple


class Contact(NamedTuple):
    """A role, and the sentence that sends the viewer to somebody who has it."""

    role: str
    sentence: str


EDITOR = Contact("Editor", _("To change this, ask someone who may edit the article."))
SECTION_EDITOR = Contact(
    "Editor",
    _("To change this, ask an editor of that section or a site administrator."),
)
REVIEWER = Contact("Reviewer", _("To change this, ask a reviewer."))
ADMINISTRATOR = Contact(
    "Site Administrator", _("To change this, ask a site administrator.")
)
ASK_A_MANAGER = _("To change this, ask a user who has the Manager role.")


def note_with_remedy(
    code: str,
    sentence: str,
    find_link: Callable[[], Link | None],
    contacts: Sequence[Contact] = (REVIEWER, ADMINISTRATOR),
) -> Note:
    """Return a note with the viewer's link to the remedy, or else with whom to ask.

    It names the first of the contacts who would get a link. So it never sends the
    viewer to somebody who cannot act either.
    """
    link = find_link()
    if link or may(api.portal.get(), ManagePortal):
        return Note(code, sentence, link)
    return Note(code, f"{sentence} {say(_whom_to_ask(find_link, contacts))}")


@contextmanager
def as_member_with(role: str) -> Iterator[None]:
    """Check permissions for any member who has a role, in place of the viewer.

    plone.api's `adopt_roles` would keep the viewer's own roles for workflow guards.
    """
    member = SimpleUser("collective.newssitemap.contact", "", ["Member", role], [])
    viewer = getSecurityManager()
    newSecurityManager(None, member.__of__(api.portal.get_tool("acl_users")))
    try:
        yield
    finally:
        setSecurityManager(viewer)


def _whom_to_ask(
    find_link: Callable[[], Link | None], contacts: Sequence[Contact]
) -> str:
    for contact in contacts:
        with as_member_with(contact.role):
            if find_link():
                return contact.sentence
    return ASK_A_MANAGER
