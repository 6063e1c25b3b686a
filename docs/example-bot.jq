# Whenever a star has 150 troops, send them all to the nearest star that is not ours.
. as $state
| [ .stars[]
    | select(.owner == $state.you and .garrison[$state.you - 1] >= 1.5 * $state.cost)
    | . as $from
    | [$state.stars[] | select(.owner != $state.you)]
    | min_by(pow(.x - $from.x; 2) + pow(.y - $from.y; 2)) // empty
    | {from: $from.id, to: .id} ]
