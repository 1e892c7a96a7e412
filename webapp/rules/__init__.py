"""The three-valued rule language of criteria and emergencies. docs/rules.md describes it."""

from webapp.rules.evidence import Evidence
from webapp.rules.outcome import Answerer, AtomAnswer
from webapp.rules.result import AtomResult, CriterionState, Result, evaluate
from webapp.rules.rule_set import RuleSet
from webapp.rules.syntax.parser import Parser, Rule
from webapp.rules.syntax.scanner import RuleError
from webapp.rules.truth import Truth
from webapp.rules.wording.questions import Question

__all__ = [
    "Answerer",
    "AtomAnswer",
    "AtomResult",
    "CriterionState",
    "Evidence",
    "Parser",
    "Question",
    "Result",
    "Rule",
    "RuleError",
    "RuleSet",
    "Truth",
    "evaluate",
]
