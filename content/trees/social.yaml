# What humans and androids do when they are not fighting.

- kind: tree
  id: investigate
  about: Looks into suspicious items and faint stimuli, and finishes a search. It fails when there is nothing.
  root:
    linear-selector:
      - if: should-process-suspicious-item
        then:
          suspicious-item-in-progress:
            do: { awareness-state: { state: suspicious, do: { mood: { mood: suspicious, do: { subtree: examine } } } } }
      - awareness-state: { state: suspicious, do: { mood: { mood: suspicious, do: { subtree: peer } } } }
      - { if: allowed-to-search, then: { subtree: comb-the-area } }

- kind: tree
  id: peer
  about: Takes a few steps toward something half sensed, and then stands and listens.
  root:
    linear-selector:
      - if: { has-any-sense-been-above-threshold-within-a-time: { threshold: trace, seconds: 2.5 } }
        then: { if: finished-moving-after-suspicion, then: { idle-time: 1 }, else: suspect-target-response }
      - if: { finished-moving-after-suspicion-in-set-time: 2 }
        then: { idle-time: 1 }

- kind: tree
  id: examine
  about: Takes a suspicious item through its stages.
  root:
    linear-selector:
      - if: { suspicious-item-should-do-stage: first-sensed }
        then:
          linear-sequence:
            - idle-time-facing-suspicious-item: { seconds: 0.6, noise: 0.2 }
            - suspicious-item-done-stage: first-sensed
      - if: { suspicious-item-should-do-stage: initial-reaction }
        then:
          linear-sequence:
            - if: squad-doing-suspicious-warning
              then: success
              else: { subtree: call-out }
            - suspicious-item-done-stage: initial-reaction
      - if: { suspicious-item-should-do-stage: wait-for-team }
        then:
          linear-sequence:
            ignoreFailure: true
            children:
              - if: wait-for-group-routing
                then:
                  if: suspicious-item-group-members-routing-to
                  then: { idle-time-facing-suspicious-item: { seconds: 1, waitForTeam: true } }
              - suspicious-item-done-stage: wait-for-team
      - if: { suspicious-item-should-do-stage: move-close }
        then:
          linear-sequence:
            ignoreFailure: true
            children: [{ subtree: approach-the-item }, { suspicious-item-done-stage: move-close }]
      - if: { suspicious-item-should-do-stage: close-reaction }
        then:
          linear-sequence:
            - if: suspicious-item-first-group-member
              then: { suspicious-item-reaction: close-first }
              else: { suspicious-item-reaction: close-other }
            - idle-time-facing-suspicious-item: { seconds: 2.5, noise: 0.5 }
            - suspicious-item-done-stage: close-reaction
      - if: { suspicious-item-should-do-stage: wait-for-group }
        then:
          if: suspicious-item-group-allowed-to-progress
          then: { suspicious-item-done-stage: wait-for-group }
          else: { idle-time-facing-suspicious-item: 0.5 }
      - linear-sequence: [{ subtree: comb-the-area }, { suspicious-item-done-stage: search-area }]

- kind: tree
  id: call-out
  root:
    linear-sequence:
      ignoreFailure: true
      children:
        - { if: { suspicious-item-tree-priority-is: high }, then: { notify-squad: suspicious-warning } }
        - suspicious-item-reaction: initial

- kind: tree
  id: approach-the-item
  about: It hurries to a corpse, and takes the last few steps slowly with its weapon up.
  root:
    if: { suspicious-item-tree-priority-is: high }
    then:
      if: { suspicious-item-is-within-distance: 4 }
      then: { suspicious-item-move-to: { speed: slowest, aimed: true } }
      else: { suspicious-item-move-to: { speed: fast } }
    else: { suspicious-item-move-to: { speed: slow } }

- kind: tree
  id: comb-the-area
  about: The squad divides the ground and the lockers, one may lie in wait, and then they stand down.
  root:
    awareness-state:
      state: searching-area
      do:
        squad-search:
          do:
            linear-sequence:
              ignoreFailure: true
              children:
                - perform-role: search
                - perform-role: search-hiding-place
                - percentage-selector:
                    - percentage: { chance: 75, do: { perform-role: search } }
                    - percentage: { chance: 25, do: { perform-role: ambush } }
                - done-systematic-search

- kind: tree
  id: lost-target
  about: Goes to where it last sensed the target, and searches from there. It fails when there is nothing to search.
  root:
    if: allowed-to-search
    then:
      linear-selector:
        - if: searched-most-recent-sensed-position
          else:
            awareness-state:
              state: searching-last-sensed
              do: { move-to-most-recent-sensed-position: { speed: fast, aimed: true } }
        - subtree: comb-the-area

- kind: tree
  id: converse
  about: Meets, and talks in turns. It fails outside a conversation.
  root:
    if: in-conversation
    then:
      linear-selector:
        - if: conversation-interrupted
          then:
            linear-selector:
              - { if: conversation-interrupted-by-player, then: speaking-in-conversation }
              - idle-time: 1
        - { if: in-position-for-conversation, else: { move-to-conversation: slow } }
        - if: talking-in-conversation
          then: { linear-sequence: [{ subtree: let-them-settle }, speaking-in-conversation] }
        - { if: is-listening-in-conversation, then: listening-in-conversation }
        - idle-time: 0.5

- kind: tree
  id: let-them-settle
  about: A speaker waits for a friend to come up, but greets the party at once.
  root:
    if: someone-joined-conversation
    then: { if: player-joined-conversation, then: success, else: { idle-time: 1 } }
    else: success

- kind: tree
  id: take-a-job
  about: Patrols, keeps someone company, works or stands guard, with a rest between jobs.
  root:
    linear-selector:
      - if: { timer-expired: patrol }
        then:
          linear-sequence:
            - perform-role: patrol
            - start-timer-random: { timer: patrol, min: 15, max: 30 }
      - { if: should-follow, then: { perform-role: follow }, else: { subtree: keep-company } }
      - if: { timer-expired: job }
        then:
          linear-sequence:
            - percentage-selector: [{ perform-role: work }, { perform-role: guard }]
            - start-timer-random: { timer: job, min: 4, max: 10 }

- kind: tree
  id: off-duty
  about: Scripts, talk, roles and rest. It never fails.
  root:
    linear-selector:
      - { if: has-script, then: script }
      # Nobody chats just after a search.
      - { if: { last-time-searched-within-time: 15 }, else: { subtree: converse } }
      - { if: needs-to-get-out-of-the-way, then: get-out-of-the-way }
      - { if: should-suspend, then: suspend }
      - subtree: take-a-job
      - subtree: go-home
      - idle

- kind: tree
  id: keep-company
  about: Waits beside whoever it follows, in place of going home.
  root: { if: { is-performing-role-or-could-perform-role: follow }, then: { idle-time: 1 } }
