# Scenarios, or single checks, that do not apply to tablehost. Each tests something that MCP leaves optional.
server:
  # It declares no capability for logging, completions or subscriptions to resources.
  - logging-set-level
  - tools-call-with-logging
  - server-stateless:sep-2575-server-no-log-without-loglevel
  - completion-complete
  - resources-subscribe
  - resources-unsubscribe

  # A call gives one answer. A plugin cannot report progress, or ask the client or its user for anything.
  - tools-call-with-progress
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - input-required-result-basic-elicitation
  - input-required-result-basic-list-roots
  - input-required-result-basic-sampling
  - input-required-result-capability-check
  - input-required-result-ignore-extra-params
  - input-required-result-missing-input-response
  - input-required-result-multi-round
  - input-required-result-multiple-input-requests
  - input-required-result-non-tool-request
  - input-required-result-request-state
  - input-required-result-result-type
  - input-required-result-tampered-state
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream

  # So no tool needs a capability of the client's.
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400

  # A plugin's prompts are fixed texts, and its resources have fixed addresses.
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - resources-templates-read

  # Schemas keep to what every client takes, which leaves out `$defs`, `allOf` and `x-mcp-header`.
  - json-schema-2020-12
  - http-custom-header-server-validation

  # There are no sessions, so that any replica can take any request. These two only warn of that.
  - server-sse-multiple-streams:server-sse-multiple-streams-session
  - server-sse-polling:server-sse-polling-session
