"""The states of an item's workflow, and those to which the viewer can bring it."""

from AccessControl import getSecurityManager
from collections.abc import Mapping
from plone import api
from Products.CMFCore.permissions import View
from typing import Any


def states_of(item: Any) -> Mapping[str, Any]:
    """Return the definitions of the item's states by id, if it has a workflow."""
    workflow = _workflow_of(item)
    if workflow is None:
        return {}
    return dict(workflow.states.items())


def review_states(item: Any) -> set[str]:
    """Return the states that hand the item to a reviewer, such as "pending"."""
    found = set()
    for name, state in states_of(item).items():
        role_lists = (state.permission_roles or {}).values()
        if any("Reviewer" in roles for roles in role_lists):
            found.add(name)
    return found


def private_states(item: Any) -> set[str]:
    """Return the states in which anonymous visitors cannot view the item."""
    found = set()
    for name, state in states_of(item).items():
        view = state.getPermissionInfo(View)
        if not view["acquired"] and "Anonymous" not in view["roles"]:
            found.add(name)
    return found


def next_states(item: Any, start: str) -> set[str]:
    """Return the states to which the viewer's transitions lead from a state."""
    workflow, state = _workflow_of(item), states_of(item).get(start)
    if state is None:
        return set()
    found = set()
    for name in state.transitions:
        transition = workflow.transitions.get(name)
        if transition is None:
            continue
        if transition.getGuard().check(getSecurityManager(), workflow, item):
            found.add(transition.new_state_id)
    return found


def reachable_states(item: Any) -> set[str]:
    """Return the other states to which the viewer can bring it, in any steps."""
    current = api.content.get_state(item, "")
    found, unexplored = {current}, [current]
    while unexplored:
        new = next_states(item, unexplored.pop()) - found
        found.update(new)
        unexplored.extend(new)
    return found - {current}


def _workflow_of(item: Any) -> Any:
    """Return the first workflow of the item's chain, which sets its review state."""
    chain = api.portal.get_tool("portal_workflow").getWorkflowsFor(item)
    return next(iter(chain), None)
