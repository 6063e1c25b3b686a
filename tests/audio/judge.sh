# shellcheck shell=bash
# aubio and sox as outside judges of a WAV file.

# Whether the number $1 is from $2 to $3.
within() {
    LC_ALL=C awk -v x="$1" -v low="$2" -v high="$3" \
        'BEGIN { exit !(x ~ /[0-9]/ && x + 0 >= low && x + 0 <= high) }'
}

# Prints the tempo of a line fitted through the beats that aubio tracks. They are numbered by the
# nearest eighth at their own median spacing, since the tracker may skip or move to the offbeat.
judge_tempo() {
    aubiotrack -B 512 -H 128 -i "$1" | LC_ALL=C awk '
        { time[n++] = $1 }
        END {
            for (i = 1; i < n; i++) {
                for (j = i; j > 1 && gap[j - 1] > time[i] - time[i - 1]; j--) gap[j] = gap[j - 1]
                gap[j] = time[i] - time[i - 1]
            }
            for (i = 0; i < n; i++) {
                if (i) x += int(2 * (time[i] - time[i - 1]) / gap[int(n / 2)] + 0.5) / 2
                sx += x; sy += time[i]; sxx += x * x; sxy += x * time[i]
            }
            printf "%.2f\n", 60 * (n * sxx - sx * sx) / (n * sxy - sx * sy)
        }'
}

# Prints the percentage of onsets within 15 ms of a sixteenth, counted from the file's first sample,
# and the number of onsets. Only those from second $2 to second $3 count, if these are given.
judge_onsets() {
    aubioonset -i "$1" | LC_ALL=C awk -v from="${2:-0}" -v to="${3:-1e9}" '
        $1 >= from && $1 <= to {
            off = $1 - int($1 * 8 + 0.5) / 8
            near += off <= 0.015 && off >= -0.015
            all++
        }
        END { printf "%d %d\n", all ? 100 * near / all : 0, all }'
}

# Prints the peak in dBFS, after any sox effects that follow the file's name.
judge_peak() {
    sox "$1" -n "${@:2}" stats 2>&1 | awk '/^Pk lev/ { print $4 }'
}
