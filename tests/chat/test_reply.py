"""The prompt's budget, and every reason to refuse a model's reply."""

import pytest

from tests.store.builders import condition, note
from tests.talk import catalog
from webapp.chat import prompt as prompts
from webapp.chat.reply import parse
from webapp.store.notes.index import versions_of
from webapp.tokens import count_tokens

STONES, CYSTS, FAILURE = versions_of(
    "nefrologia",
    note(
        condition("Cálculo", "Cálculo maior que 1,5 cm", "Dois episódios em um ano"),
        condition("Cistos", "Cisto com septos " + "e paredes espessas " * 60),
        "Insuficiência",
    ),
)
CASE = "Mensagem nova:\nt1 cálculo de 2 cm\nt2 creatinina 1,1"
PROMPT = prompts.build(CASE, [STONES, CYSTS], [FAILURE], None, 10_000)


def read(question="", **reply):
    return parse(reply, PROMPT, {"t1", "t2"}, question, catalog().reader)


def size(prompt):
    return sum(count_tokens(message["content"]) for message in prompt.messages)


def test_the_budget_drops_whole_candidates_and_never_the_case():
    tight = prompts.build(CASE, [STONES, CYSTS], [FAILURE], None, size(PROMPT) - 100)
    assert list(tight.in_full.values()) == [STONES]
    assert list(tight.by_title.values()) == [CYSTS, FAILURE]
    assert "septos" not in str(tight.messages)
    assert tight.messages[-1]["content"].endswith(CASE)
    assert size(tight) <= size(PROMPT) - 100


def test_there_is_no_prompt_when_the_best_candidate_does_not_fit():
    assert prompts.build(CASE, [CYSTS, STONES], [], None, size(PROMPT) - 100) is None


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"section": "Z"}, "section that does not exist"),
        ({"section": None}, "section that does not exist"),
        ({"met": {"C3": ["t1"]}}, "criterion that does not exist"),
        ({"met": {"C1": ["t3"]}}, "clause that does not exist"),
        ({"urgent": ["dor no peito"]}, "clause that does not exist"),
        ({"corrects": {"t9": "t1"}}, "clause that does not exist"),
        ({"fields": {"F2": ["t1"]}}, "field that does not exist"),
        ({"unavailable": ["F2"]}, "field that does not exist"),
        ({"met": {"C1": ["t1"]}, "unmet": {"C1": ["t2"]}}, "two states"),
        ({"met": {"C1": ["t1"]}, "open": ["C1"]}, "two states"),
        ({"met": ["C1"]}, "met"),
        ({"kind": "eligible"}, "kind"),
    ],
)
def test_a_reply_that_points_at_nothing_or_contradicts_itself_is_invalid(reply, reason):
    with pytest.raises(ValueError, match=reason):
        read(**{"kind": "case", "section": "A"} | reply)


def test_nulls_and_a_lone_id_for_a_list_are_understood():
    reply = read(kind="case", section="A", urgent=None, met={"C1": "t1"})
    assert (reply.version, reply.reading.met) == (STONES, {"C1": ["t1"]})


@pytest.mark.parametrize(
    ("answer", "cite", "question"),
    [
        ("Acima de 1.5 cm.", "A.C1", ""),
        ("Com 2 episódios.", "A.C2", ""),
        ("3 basta.", "A.C1", "3?"),
    ],
)
def test_an_answer_may_use_the_numbers_of_its_citation_and_its_question(answer, cite, question):
    assert read(question, kind="question", answer=answer, cites=[cite]).answer == answer


@pytest.mark.parametrize(
    ("answer", "cite", "reason"),
    [
        ("Acima de 2 cm.", "A.C1", "number"),
        ("Acima de 1,5 cm.", "A.C2", "number"),
        ("Sim.", "A.C7", "item that does not exist"),
        ("Sim.", "C.C1", "section that does not exist"),
        (" ", "A.C1", "without answering"),
    ],
)
def test_an_answer_that_its_citation_does_not_bear_out_is_invalid(answer, cite, reason):
    with pytest.raises(ValueError, match=reason):
        read(kind="question", answer=answer, cites=[cite])
