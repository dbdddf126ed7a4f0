## A season's account.

season-problems = PROBLEMS: some records are rigged, tampered or in conflict.
season-unreadable = UNREADABLE: some records could not be read. Nothing false was found in the rest.
season-incomplete = INCOMPLETE: some games are missing or unfinished. Nothing false was found.
season-all-well = ALL WELL: every game recomputes, and every chain holds.
season-counts = Games: { $games }. Tables: { $tables }. Records: { $records ->
        [0] none
       *[other] { $verdicts }
    }.
season-verdict = { $count } { $verdict ->
        [verified] verified
        [void] void
        [unfinished] unfinished
        [mismatch] mismatch
        [rigged] rigged
        [tampered] tampered
       *[malformed] malformed
    }
season-findings = Findings
season-finding = { $place }: { $code }: { $flaw }
season-game-finding = { $place }: { $code } (table { $table }, game { $number }): { $flaw }
season-conflict = { $conflict } (compare { $other })
season-gap = { $count ->
        [1] game { $first } is missing before it
       *[other] games { $first } to { $last } are missing before it
    }
season-unfinished = no copy has a reveal or a void
season-key-change = this table's name is used with the key { $old } and with { $new }, and a new key starts the count afresh
season-voids = Voids: { $voids } of { $ended } ended games ({ $percent }%)
season-void-dealt = table { $table }, game { $number } ("{ $reason }"): it dealt { $roles }
season-void-undealt = table { $table }, game { $number } ("{ $reason }"): it would have dealt { $roles }
season-void-unknown = table { $table }, game { $number } ("{ $reason }"): no deal can be worked out
season-more = … and { $count } more: see --json
season-no-pins = A season has no pins, so it shows that deals recompute, not that they were protected.
season-is-empty = there is no record in that: folders are searched for .json, .jsonl and .ndjson files
