"""Hypothesis strategies for JSON that is nearly right, which gets further than JSON that is all wrong."""

from copy import deepcopy

from hypothesis import strategies as st

ODD = [None, True, False, -1, 0, 10**30, 1.5, "", "\x1b[2J", "é" * 300, [], {}, [[]], [None], {"": {}}, [{}]]


def places(value):
    """Each container with each of its keys, at every depth."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


@st.composite
def mutated(draw, document, words=(), donors=()):
    """A few values dropped, doubled, made odd, or swapped for others of their type."""
    document, random = deepcopy(document), draw(st.randoms(use_true_random=True))
    stock = [(key, holder[key]) for each in (document, *donors) for holder, key in places(each)]
    stock += [(None, value) for value in (*words, *range(8), True, False)]
    for _ in range(draw(st.integers(1, 3))):
        holder, key = random.choice([*places(document)] or [({"": 0}, "")])
        same_type = [value for _, value in stock if type(value) is type(holder[key])]
        same_field = [value for name, value in stock if name == key and isinstance(key, str)]
        change = random.choice(("drop", "double", "odd", "type", "field", "field"))
        if change == "drop":
            del holder[key]
        elif change == "double" and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        else:
            choices = {"odd": ODD, "field": same_field}.get(change) or same_type or ODD
            holder[key] = deepcopy(random.choice(choices))
    return document
