# Free models come and go: `encaminha routes check` compares these with OpenRouter's catalog.
nodes:
  chat.turn: openrouter-free.v1
  embed.query: gemini-query.v1
  embed.documents: gemini-documents.v1

cascades:
  openrouter-free.v1:
    routes: [gemma-free.v1, nemotron-free.v1, dots-free.v1, liquid-free.v1]
    on_invalid: next
    hedge_after: 8

routes:
  gemma-free.v1:
    provider: {profile: openrouter}
    identity: triage
    deployment:
      model: google/gemma-4-26b-a4b-it:free
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072

  nemotron-free.v1:
    provider: {profile: openrouter}
    identity: triage
    deployment:
      model: nvidia/nemotron-3-super-120b-a12b:free
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072

  dots-free.v1:
    provider: {profile: openrouter}
    identity: triage
    deployment:
      model: dots-studio/dots-3-note-preview:free
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072

  liquid-free.v1:
    provider: {profile: openrouter}
    identity: triage
    deployment:
      model: liquid/lfm-2.5-2.6b:free
      capabilities: [json_object, reasoning]
      context: 32768
    protocol: chat-completions
    engine: httpx-chat
    timeout: 30
    max_tokens: 3072

  gemini-query.v1:
    provider: {profile: gemini}
    identity: query
    deployment:
      model: gemini-embedding-001
      embedding:
        dimensions: 768
        normalisation: l2
        task_type: RETRIEVAL_QUERY
        max_chars: 5000
    protocol: gemini-embeddings
    engine: httpx-embeddings
    timeout: 3

  gemini-documents.v1:
    provider: {profile: gemini}
    identity: documents
    deployment:
      model: gemini-embedding-001
      embedding:
        dimensions: 768
        normalisation: l2
        task_type: RETRIEVAL_DOCUMENT
        max_chars: 5000
        max_batch: 100
        # The free tier's limits. Raise them on a paid one.
        texts_per_minute: 100
        tokens_per_minute: 30000
    protocol: gemini-embeddings
    engine: httpx-embeddings
    timeout: 60
