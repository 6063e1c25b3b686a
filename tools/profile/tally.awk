# Turns the profiler's `played` lines and callgrind's dumps into lines of
# `SCENE TROOPS PHASE INSTRUCTIONS_A_TROOP_TICK ALLOCATES`.
$1 == "played" { troop_ticks[$2 " " $3] = $4 }

$1 == "played" && $2 ~ /^(match|orbits|walls)$/ && ($5 < $3 / 10 || $6 < $3 / 500) {
    print "guard: " $2 " at " $3 " is no real match: " $5 " troops fell and " $6 " landed" >"/dev/stderr"
    exit 1
}

/^desc: Trigger:/ {
    phase = $3 == "Client" ? $5 " " $6 " " $7 : ""
    steady = $8 == "steady"
}

phase && steady && /^c?fn=_*(libc_)?(malloc|calloc|realloc|aligned_alloc|(posix_)?memalign|mmap)/ {
    allocates[phase] = 1
}

phase && $1 == "totals:" { instructions[phase] += $2 }

END {
    for (phase in instructions) {
        split(phase, words)
        printf "%s %.3f %d\n", phase, instructions[phase] / troop_ticks[words[1] " " words[2]],
            allocates[phase]
    }
}
