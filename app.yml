# The GitHub App's manifest. `ue-authority setup` registers an App from it; docs/deployment.md has the steps.
name: UE Authority
description: Reviews Unreal Engine multiplayer C++ for authority and replication bugs.
public: false

default_permissions:
  # The `UE Authority` check run.
  checks: write
  # Fetching source with git. The App never writes to a repository.
  contents: read
  # The merge_group event.
  merge_queues: read
  # Every App has this one.
  metadata: read
  # Review comments, and the checklist in the description.
  pull_requests: write

# The installation and installation_repositories events reach every App, and cannot be listed here.
default_events:
  - check_run
  - check_suite
  - merge_group
  - pull_request
  - pull_request_review
  # Replies that accept a finding.
  - pull_request_review_comment
