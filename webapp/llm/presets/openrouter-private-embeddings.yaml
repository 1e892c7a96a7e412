
  openrouter-query.v1:
    provider: {profile: openrouter, data_collection: deny, zdr: true}
    identity: query
    deployment:
      model: $embedding_model
      embedding: {dimensions: 768, normalisation: l2, max_chars: 5000}
    protocol: openai-embeddings
    engine: httpx-embeddings
    timeout: 3

  openrouter-documents.v1:
    provider: {profile: openrouter, data_collection: deny, zdr: true}
    identity: documents
    deployment:
      model: $embedding_model
      embedding: {dimensions: 768, normalisation: l2, max_chars: 5000, max_batch: 100}
    protocol: openai-embeddings
    engine: httpx-embeddings
    timeout: 60
