- {
    kind: tree,
    id: investigate,
    root:
      {
        if: { has-any-sense-been-above-threshold-within-a-time: { threshold: trace, seconds: 3 } },
        then: { awareness-state: { state: suspicious, do: suspect-target-response } },
      },
  }
- { kind: tree, id: lost-target, root: { if: has-valid-primary-target, then: { subtree: search } } }
- {
    kind: tree,
    id: off-duty,
    root: { linear-selector: [{ subtree: go-home }, { if: should-suspend, then: suspend }, idle] },
  }
