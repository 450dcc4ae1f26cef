id: server-without-validation
language: cpp
rule:
  regex: '^UFUNCTION\s*\([^)]*\bServer\b'
  any: [{ kind: function_declarator }, { kind: call_expression }]
  not: { regex: WithValidation }
