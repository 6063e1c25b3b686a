# Holds the lines of tally.awk (part=now) against a baseline (part=baseline) and against each other.
# What the baseline lacks is added to the file `gaps`.
function fail(message) {
    print "guard: " message
    failed = 1
}

# The phase whose cost rose most from one case to another.
function grown(from, to,    phase, rise, most, name) {
    for (phase in phases) {
        rise = cost[to, phase] - cost[from, phase]
        if (rise > most) {
            most = rise
            name = phase
        }
    }
    return sprintf("the phase that grew is %s, from %.2f to %.2f", name, cost[from, name],
        cost[to, name])
}

# Phase by phase, since in the total one that grows too fast can hide behind those that grow slowly.
function check_scaling(scene, from, to,    phase) {
    for (phase in phases)
        if (cost[to, phase] > 1.1 * cost[from, phase] + 0.02 * total[from])
            fail(sprintf("%s: %s goes from %.2f to %.2f a troop-tick with 4 times the troops", scene,
                phase, cost[from, phase], cost[to, phase]))
}

{
    cost[part " " $1 " " $2, $3] = $4
    total[part " " $1 " " $2] += $4
    phases[$3] = 1
}

part == "now" {
    if (!seen[$1 " " $2]++) cases[++count] = $1 " " $2
    if ($5) fail($1 " at " $2 ": a steady tick allocates, in " $3)
}

END {
    for (i = 1; i <= count; i++) {
        split(cases[i], words)
        now = "now " cases[i]
        old = "baseline " cases[i]
        known = total[old] > 0
        if (!known && !lacking[words[1]]++) lacks = lacks " " words[1]
        printf "%-9s %7d troops %8.2f instructions a troop-tick%s\n", words[1], words[2],
            total[now], known ? sprintf(" (%+.1f%%)", 100 * (total[now] / total[old] - 1)) : ""
        if (known && total[now] > 1.03 * total[old]) {
            fail(words[1] " at " words[2] " is over 3% above its baseline; " grown(old, now))
            risen = 1
        }
        if (words[2] == large) check_scaling(words[1], "now " words[1] " " small, now)
    }
    if (lacks) print "guard: there is no baseline for " name " in:" lacks >>gaps
    if (risen) print "If a rise is meant, run the guard again with --renew."
    exit failed
}
