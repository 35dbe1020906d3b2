"""Files, TOML, the spec folder, and the wording of clauses, events and refusals."""
