# Prints tests/campaign/trials.tsv brought up to date, for tools/measure-campaign. It reads the
# levels, the maps' seats, the table as it stands, and the lines of starbeat-trial. A cell with no
# new matches keeps its value, and the summary is worked out from the cells.
BEGIN { NORMAL = 4; HARD = 5; CHARGE = 6; SEATS = 7; ENDED = 8; LENGTH = 9; FIGHT = 10
        GOLD = 11; SEED = 12 }

function clock(seconds) { return sprintf("%d:%02d", seconds / 60, seconds % 60) }
function seconds_of(text,    part) { split(text, part, ":"); return part[1] * 60 + part[2] }
function whole_of(text) { sub(/.* of /, "", text); return text + 0 }

function median(list,    value, count, i, j, held) {
    count = split(list, value, " ")
    for (i = 2; i <= count; i++)
        for (j = i; j > 1 && value[j - 1] + 0 > value[j] + 0; j--) {
            held = value[j]; value[j] = value[j - 1]; value[j - 1] = held
        }
    return (value[int((count + 1) / 2)] + value[int(count / 2) + 1]) / 2
}

function fill(map,    column, seat) {
    for (column = NORMAL; column <= ENDED; column++)
        if (played[map, column]) cell[map, column] = won[map, column] + 0 " of " played[map, column]
    if (played[map, HARD]) cell[map, SEED] = quickest_seed[map] + 0
    if (played[map, GOLD]) cell[map, GOLD] = won[map, GOLD] + 0 " of " played[map, GOLD]
    if (!played[map, ENDED]) return
    cell[map, SEATS] = seat_wins[map, 1] + 0
    for (seat = 2; seat <= seats[map]; seat++)
        cell[map, SEATS] = cell[map, SEATS] ", " seat_wins[map, seat] + 0
    cell[map, LENGTH] = clock(median(lengths[map]) / 2)
    cell[map, FIGHT] = clock(median(fights[map]) / 2)
}

function print_levels(    i, column, row) {
    print "Level\tMap\tRivals\tNormal won\tHard won\tCharge won\tWins by seat\tEnded\tLength\t" \
        "First fight\tWon at Fierce\tHard's seed"
    for (i = 1; i <= levels; i++) {
        row = number[i] "\t" name[i] "\t" rivals[i]
        for (column = NORMAL; column <= SEED; column++)
            row = row "\t" (cell[name[i], column] == "" ? "-" : cell[name[i], column])
        print row
    }
}

# Keeps the highest score in a column, with the words that tell of it.
function note_worst(column, score, words) {
    if (!(column in worst) || score > worst_score[column]) {
        worst_score[column] = score
        worst[column] = words
    }
}

function add_seats(map,    wins, seat, all, misfit) {
    split(cell[map, SEATS], wins, ", ")
    for (seat = 1; seat <= seats[map]; seat++) {
        all += wins[seat]
        pooled[seats[map], seat] += wins[seat]
    }
    for (seat = 1; all && seat <= seats[map]; seat++)
        misfit += (wins[seat] - all / seats[map]) ^ 2 / (all / seats[map])
    note_worst(SEATS, misfit, map ": " cell[map, SEATS])
}

function print_summary(    i, map, maps, ended, matches, early, within, time, charges, charged) {
    for (i = 1; i <= levels; i++) {
        map = name[i]
        if (number[i] !~ /^1\./ && cell[map, CHARGE] ~ / of /) {
            charged += cell[map, CHARGE]
            charges += whole_of(cell[map, CHARGE])
            note_worst(CHARGE, cell[map, CHARGE] + 0, map ": " cell[map, CHARGE])
        }
        if (cell[map, ENDED] !~ / of /) continue
        maps++
        if (alike[map]) add_seats(map)
        ended += cell[map, ENDED]
        matches += whole_of(cell[map, ENDED])
        note_worst(ENDED, -cell[map, ENDED] / whole_of(cell[map, ENDED]), map ": " cell[map, ENDED])
        early += seconds_of(cell[map, FIGHT]) <= 60
        note_worst(FIGHT, seconds_of(cell[map, FIGHT]), map ": " cell[map, FIGHT])
        time = seconds_of(cell[map, LENGTH])
        within += time >= 120 && time <= 600
        note_worst(LENGTH, time, map ": " cell[map, LENGTH])
        note_worst("shortest", -time, map ": " cell[map, LENGTH])
    }
    printf "# Wins by seat, where seats are alike: %d, %d in duels; %d, %d, %d with three " \
        "(worst %s)\n", pooled[2, 1], pooled[2, 2], pooled[3, 1], pooled[3, 2], pooled[3, 3],
        worst[SEATS]
    printf "# Matches that end: %d of %d%s\n", ended, matches,
        ended < matches ? " (worst " worst[ENDED] ")" : ""
    printf "# Maps with a fight in the first minute: %d of %d (latest %s)\n", early, maps,
        worst[FIGHT]
    printf "# Maps that last 2 to 10 minutes: %d of %d (shortest %s; longest %s)\n", within, maps,
        worst["shortest"], worst[LENGTH]
    printf "# Wins of the charge, after the first constellation: %d of %d%s\n", charged, charges,
        charged ? " (worst " worst[CHARGE] ")" : ""
}

FNR == 1 { file++ }

file == 1 {
    name[++levels] = $1
    number[levels] = $2
    sub(/^[^ ]* [^ ]* /, "")
    rivals[levels] = $0
}

file == 2 { seats[$1] = $2; alike[$1] = $3 == "true" }

file == 3 && /^[0-9]/ {
    split($0, old, "\t")
    for (c = NORMAL; c <= SEED; c++) cell[old[2], c] = old[c]
}

file == 4 {
    c = $2 == "normal" ? NORMAL : $2 == "hard" ? HARD : $2 == "alike" ? ENDED : $2 == "gold" ? GOLD : CHARGE
    played[$1, c]++
    won[$1, c] += c == ENDED ? $6 < 3600 : $5 == $4
    if (c == HARD && $5 == $4 && (!quickest[$1] || $6 < quickest[$1])) {
        quickest[$1] = $6
        quickest_seed[$1] = $3
    }
    if (c == ENDED) {
        seat_wins[$1, $5]++
        lengths[$1] = lengths[$1] " " $6
        fights[$1] = fights[$1] " " $7
    }
}

END {
    for (l = 1; l <= levels; l++) fill(name[l])
    print "# Written by tools/measure-campaign, whose --help explains the columns."
    print_summary()
    print_levels()
}
