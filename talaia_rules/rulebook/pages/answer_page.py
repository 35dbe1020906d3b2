"""The answer to a question as one self-contained HTML page."""

from talaia_rules.ask import Answer
from talaia_rules.ask.layout import notes
from talaia_rules.kit import kit_of
from talaia_rules.rulebook.formats.markup import render
from talaia_rules.rulebook.source import clause_links, language_code
from talaia_rules.text.clauses import clauses
from talaia_rules.text.wording import Wording


def answer_page(answer: Answer, lang: str) -> str:
    """The question, the verdict, the pictures, the reasons, and the text of each clause cited."""
    game = answer.record.game
    wording = Wording.of(game, lang, answer.record.names)
    cited = {reason.clause for reason in answer.reasons}
    return render(
        "answer.html.jinja",
        lang=language_code(wording),
        colour=kit_of(game).pictures().colour,
        answer=answer,
        notes=list(notes(answer, wording)),
        clauses=[clause for clause in clauses(game, lang=lang) if clause.id in cited],
        references=clause_links(game, wording),
        bases={basis: wording.say("basis", "name", basis) for basis in wording.entries("basis", "name")},
        changed=wording.say("stepping", "changed"),
        credit=wording.fill(("game", "credit"), game.figures()),
    )
