"""Noticing that a server cut the prompt and still answered 200. Only its token count tells."""

from webapp.llm.attempts import CallError, Outcome
from webapp.llm.calls.endpoint import Call
from webapp.tokens import count_tokens

# The server's count as a share of ours. A better vocabulary alone brings Portuguese to about 0.8.
_FAR_BELOW = 0.6
_BELOW_AT_A_LIMIT = {True: 0.9, False: 0.7}  # by whether the server is known to cut
# A cut leaves a context or half of one, give or take the tokens kept from the head.
_USUAL_LIMITS = [2**power for power in range(10, 19)]
_SLACK = range(-2, 5)


def check_prompt_was_whole(call: Call, texts: list[str]) -> None:
    target = call.endpoint.target
    context, cuts = target.route.deployment.context or 0, target.profile.cuts_long_prompts
    if not (counted := call.count("prompt_tokens")):
        return
    if cuts and counted + (call.count("completion_tokens") or 0) >= context:
        raise CallError(
            Outcome.OVERFLOW,
            f"the context of {context} tokens was full, so the prompt may have been cut; "
            "raise it on the server and in the route's deployment.context",
        )
    at_a_limit = any(counted - limit in _SLACK for limit in (*_USUAL_LIMITS, context // 2))
    if not (cuts or at_a_limit):
        return
    sent = sum(map(count_tokens, texts))
    if counted < sent * (_BELOW_AT_A_LIMIT[cuts] if at_a_limit else _FAR_BELOW):
        raise CallError(
            Outcome.OVERFLOW,
            f"the server read {counted} tokens of about {sent}, so it cut the prompt; raise its "
            "context (OLLAMA_CONTEXT_LENGTH) or lower the route's deployment.context",
        )
