# What differs on the wire between providers. Fields are described in docs/models.md.

openai-compatible:
  base_url: "{OPENAI_COMPATIBLE_BASE_URL}"
  structured_output: json_schema
  assumes: [json_object]

openai:
  base_url: "{OPENAI_BASE_URL:-https://api.openai.com/v1}"
  key_env: [OPENAI_API_KEY]
  token_field: max_completion_tokens
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: low}
  extra_body: {store: false}

azure-openai:
  base_url: "{AZURE_OPENAI_ENDPOINT}/openai/deployments/{model}"
  # The GA version, 2024-10-21, refuses reasoning models.
  query: {api-version: "{AZURE_OPENAI_API_VERSION:-2024-12-01-preview}"}
  key_env: [AZURE_OPENAI_API_KEY]
  auth: header
  auth_header: api-key
  token_field: max_completion_tokens
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: low}

anthropic:
  base_url: https://api.anthropic.com/v1
  key_env: [ANTHROPIC_API_KEY]
  protocols: [chat-completions]
  # json_object is answered with 400, and Anthropic documents response_format as ignored.
  structured_output: none

google:
  base_url: "{GEMINI_BASE_URL:-https://generativelanguage.googleapis.com/v1beta}/openai"
  key_env: [GEMINI_API_KEY]
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: low}
  assumes: [json_schema, reasoning]
  terms: &gemini-terms >-
    The Gemini API's terms forbid use in clinical practice, on paid tiers too, and name no
    exception for embeddings. On the free tier Google uses what is sent to improve its products,
    people may read it, and personal or sensitive data must not be sent. Get legal advice before
    using it with real patients.

# Gemini's native API, which alone takes a task type and a title.
gemini:
  base_url: "{GEMINI_BASE_URL:-https://generativelanguage.googleapis.com/v1beta}"
  key_env: [GEMINI_API_KEY]
  auth: header
  auth_header: x-goog-api-key
  protocols: [gemini-embeddings]
  terms: *gemini-terms

bedrock:
  base_url: https://bedrock-runtime.{AWS_REGION}.amazonaws.com/openai/v1
  key_env: [AWS_BEARER_TOKEN_BEDROCK]
  protocols: [chat-completions]
  token_field: max_completion_tokens
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: low}
  assumes: []

litellm:
  base_url: "{LITELLM_BASE_URL:-http://localhost:4000}"
  key_env: [LITELLM_API_KEY, LITELLM_PROXY_API_KEY]
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: low}
  assumes: [json_object]
  terms: The proxy passes the text on to the backend configured in it, whose terms apply.

openrouter:
  base_url: "{OPENROUTER_BASE_URL:-https://openrouter.ai/api/v1}"
  key_env: [OPENROUTER_API_KEY]
  structured_output: json_schema
  # Capped, never disabled: models that must reason answer 400 to that.
  reasoning_cap: {reasoning: {max_tokens: 100}}
  # Without it an endpoint that lacks JSON mode drops it silently.
  extra_body: {provider: {require_parameters: true}}
  assumes: [json_object, reasoning]
  reports_cost: true
  terms: >-
    OpenRouter passes the text on to the company that hosts the model. Hosts may keep prompts and
    train on them, as free endpoints commonly do, unless the route says data_collection: deny,
    which also asks for zero data retention (zdr).
    Even then the text is processed by third parties, probably abroad.

opencode:
  base_url: "{OPENCODE_BASE_URL:-https://opencode.ai/zen/v1}"
  key_env: [OPENCODE_API_KEY]
  protocols: [chat-completions]
  structured_output: json_schema
  assumes: []

ollama:
  base_url: "{OLLAMA_BASE_URL:-http://localhost:11434/v1}"
  auth: none
  structured_output: json_schema
  reasoning_cap: {reasoning_effort: none}
  assumes: [json_schema, json_object, reasoning]
  cuts_long_prompts: true
  terms: The text stays on the Ollama server, unless the model is one of Ollama's cloud models.
