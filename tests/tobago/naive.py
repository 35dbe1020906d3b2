"""A second statement of the island's rules, which shares no code with the first.

It reads the rows of letters itself, works on sets of names, and finds every distance by walking the grid.
"""

from functools import cache

TERRAINS = {"B": "beach", "F": "forest", "P": "plain", "R": "river", "L": "lake", "M": "mountain"}


class Map:
    def __init__(self, rows, names):
        """`names` are the cells' names in reading order."""
        indents = [len(row) - len(row.lstrip()) for row in rows]
        self.shifted = [indent > min(indents) for indent in indents]
        letters = {
            (row, column): letter
            for row, text in enumerate(rows)
            for column, letter in enumerate(text.replace(" ", ""))
            if letter != "."
        }
        self.place = dict(zip(names, letters, strict=True))
        self.name = {place: name for name, place in self.place.items()}
        self.terrain = {name: TERRAINS[letters[place]] for name, place in self.place.items()}
        self.within = cache(self._within)

    def around(self, place):
        """East, then clockwise."""
        row, column = place
        right = column + (self.shifted[0] != (row % 2 == 1))
        left = right - 1
        return [
            *((row, column + 1), (row + 1, right), (row + 1, left)),
            *((row, column - 1), (row - 1, left), (row - 1, right)),
        ]

    def _within(self, name, steps):
        """The places, land or ocean, at most `steps` away."""
        if not steps:
            return {self.place[name]}
        nearer = self.within(name, steps - 1)
        return nearer | {place for near in nearer for place in self.around(near)}

    def distance(self, one, other):
        return next(steps for steps in range(100) if self.place[other] in self.within(one, steps))

    def neighbours(self, name):
        return [self.name[place] for place in self.around(self.place[name]) if place in self.name]

    def area(self, name):
        found = [name]
        for cell in found:
            found += [
                n for n in self.neighbours(cell) if self.terrain[n] == self.terrain[name] and n not in found
            ]
        return frozenset(found)

    def areas(self, terrain):
        return sorted({self.area(name) for name in self.place if self.terrain[name] == terrain}, key=len)

    def on_coast(self, name):
        return len(self.neighbours(name)) < 6

    def farthest(self, name, facing):
        place = self.place[name]
        for _ in range(100):
            place = self.around(place)[["E", "SE", "SW", "W", "NW", "NE"].index(facing)]
            name = self.name.get(place, name)
        return name

    def sites(self, clue, scenery, exclude_subject=False):
        """`scenery` gives the cells of "hut", "palm" and "statue"."""
        subject = clue.split("-")[-1]
        own = set(scenery.get(subject) or [name for name in self.place if self.terrain[name] == subject])
        if "largest" in clue:
            own = set(*self.areas(subject)[-1:])

        def is_true_of(name):
            if "next-to" not in clue and "in-sight-of" not in clue:
                return name in own
            near = [self.name.get(place) for place in self.within(name, 1 if "next-to" in clue else 2)]
            if subject == "ocean":
                return None in near
            return name not in own and any(cell in own for cell in near)

        if clue.startswith("not-"):
            return {n for n in self.place if not is_true_of(n) and not (exclude_subject and n in own)}
        return set(filter(is_true_of, self.place))

    def legs(self, start, stops, barred):
        """Where one leg can end, when entering any of `stops` ends it."""
        found = [start]
        for cell in found:
            if cell == start or cell not in stops:
                steps = [n for n in self.neighbours(cell) if self.terrain[n] == self.terrain[start]]
                found += [n for n in steps if n not in found and n not in barred]
        return {*found, *self.neighbours(start)} - {start, *barred}

    def permits(self, kind, name):
        terrain = self.terrain[name]
        if kind == "crocodile":
            by_water = any(self.terrain[n] in ("lake", "river") for n in (name, *self.neighbours(name)))
            return by_water and terrain not in ("mountain", "forest")
        return terrain != "mountain" and (kind == "tribe" or terrain != "lake")

    def steps(self, kind, name, target, barred):
        """The cells that a hunting pawn may step to, of which a roll picks one."""
        closer = [n for n in self.neighbours(name) if self.distance(target, n) < self.distance(target, name)]
        allowed = {n for n in closer if self.permits(kind, n) and n not in barred}
        likings = {"crocodile": ["lake river"], "panther": ["forest"], "tribe": ["forest", "plain"]}
        for liked in likings[kind]:
            if best := {n for n in allowed if self.terrain[n] in liked.split()}:
                return best
        return allowed

    def has_room(self, placed, counts):
        """Whether the scenery can be completed, trying every way."""
        kind = next((kind for kind in ("statue", "hut", "palm") if len(placed[kind]) < counts[kind]), None)
        if kind is None:
            return True
        return any(
            self.has_room({**placed, kind: [*placed[kind], name]}, counts)
            for name in self.open_to(kind, placed)
        )

    def open_to(self, kind, placed):
        taken = [name for names in placed.values() for name in names]
        return [
            name
            for name, place in self.place.items()
            if name not in taken
            and not any(place in self.within(other, 3) for other in placed[kind])
            and not (kind == "statue" and self.on_coast(name))
            and not (kind == "hut" and self.terrain[name] == "mountain")
        ]


def typed_map(rows):
    """A whole typed island: three sections in reading order, the earlier ones never the smaller."""
    count = sum(letter in TERRAINS for row in rows for letter in row)
    sizes = [len(range(first, count, 3)) for first in range(3)]
    return Map(
        rows, [f"{section}{n}" for section, size in zip("ABC", sizes, strict=True) for n in range(size)]
    )


def assembled_map(faces):
    """The island of three faces, each given as the text of a components file."""
    found = {}
    for section, face in zip("ABC", faces, strict=True):
        letters = [
            ((row, column), letter)
            for row, text in enumerate(face.splitlines())
            for column, letter in enumerate(text.split())
            if letter != "."
        ]
        found |= {place: (f"{section}{number}", letter) for number, (place, letter) in enumerate(letters)}
    rows = [
        " " * (row % 2) + " ".join(found.get((row, column), ".")[-1] for column in range(20))
        for row in range(20)
    ]
    return Map(rows, [found[place][0] for place in sorted(found)])
