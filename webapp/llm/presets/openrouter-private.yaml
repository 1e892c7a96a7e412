# Paid models, served only by hosts that neither store prompts nor train on them.
nodes:
  chat.turn: openrouter-private.v1
  embed.query: $query_route
  embed.documents: $documents_route

cascades:
  openrouter-private.v1:
    routes: [gemma.v1, nemotron.v1]
    on_invalid: next
    hedge_after: 8

routes:
  gemma.v1:
    provider: {profile: openrouter, data_collection: deny, zdr: true}
    identity: triage
    deployment:
      model: google/gemma-4-26b-a4b-it
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072

  nemotron.v1:
    provider: {profile: openrouter, data_collection: deny, zdr: true}
    identity: triage
    deployment:
      model: nvidia/nemotron-3-super-120b-a12b
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072
