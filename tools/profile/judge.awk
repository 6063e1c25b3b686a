# Holds the lines of tally.awk (part=now) against a baseline (part=baseline) and against each other.
# Each of `scenes` must be in both at each of three `sizes`. Those that the baseline lacks go to the
# file `gaps`.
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

$4 !~ /^[0-9]+(\.[0-9]*)?$/ { spoilt[part " " $1 " " $2] = 1 }

part == "now" && $5 { fail($1 " at " $2 ": a steady tick allocates, in " $3) }

function is_counted(which) {
    return total[which] > 0 && !spoilt[which]
}

function judge(scene, troops,    now, old) {
    now = "now " scene " " troops
    old = "baseline " scene " " troops
    if (!is_counted(now)) return fail(scene " at " troops " was not counted")
    printf "%-9s %7d troops %8.2f instructions a troop-tick%s\n", scene, troops, total[now],
        is_counted(old) ? sprintf(" (%+.1f%%)", 100 * (total[now] / total[old] - 1)) : ""
    if (!is_counted(old)) {
        if (!lacking[scene]++) lacks = lacks "," scene
    } else if (total[now] > 1.03 * total[old]) {
        fail(scene " at " troops " is over 3% above its baseline; " grown(old, now))
        risen = 1
    }
}

END {
    split(sizes, size, ",")
    count = split(scenes, scene_list, ",")
    for (i = 1; i <= count; i++) {
        for (j = 1; j <= 3; j++) judge(scene_list[i], size[j])
        check_scaling(scene_list[i], "now " scene_list[i] " " size[2], "now " scene_list[i] " " size[3])
    }
    if (lacks) print substr(lacks, 2) >gaps
    if (risen) print "If a rise is meant, run the guard again with --renew."
    exit failed
}
