"""Following every run of picks that a prompt offers."""

from xml.etree import ElementTree

from talaia_rules.frontend import prompt


def steps(game, view, picked=(), **words):
    """Each step that can be reached, with the picks that lead to it."""
    step = prompt(game, view, picked, **words)
    yield picked, step
    for choice in step.choices:
        yield from steps(game, view, (*picked, choice.id), **words)


def targets(panels):
    """Each `data-target` in some panels, with its element."""
    roots = [ElementTree.fromstring(panel.svg) for panel in panels]
    return {node.get("data-target"): node for root in roots for node in root.iterfind(".//*[@data-target]")}


def mover(state):
    """The game, and the view of the first seat that is to act."""
    return state.game, state.view(state.to_act[0])


def blocked(step):
    return {each.target: each.refusal.clause for each in step.blocked}


def choice(step, id):
    return next(each for each in step.choices if each.id == id)
