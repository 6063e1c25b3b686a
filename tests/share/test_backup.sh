#!/usr/bin/env bash
# A backup moves all that a player has made, and restoring it only ever adds.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
golden=$SOURCE_DIR/tests/golden
home=data/starbeat settings=config/starbeat/settings.ini

# won LEVEL WINS TICKS MEDAL
won() {
    printf '[level %s]\nwins = %d\nbest_ticks = %d\nmedal = %s\n' "$@"
}

has_won() {
    [[ $(<"$home/progress.ini") == *"$(won "$@")"* ]] || fail "the record is not: $*"
}

list_files() {
    find data config -type f -exec cksum {} + | sort -k 3
}

mkdir -p "$home"/{saves,progress} config/starbeat
sed 's/^name.*/name = Errand/' "$golden/2/sharing/errand.ini" >errand.ini
expect 0 starbeat map install errand.ini
for file in 2/sharing/pack.ini 2/wary.ini 1/duel.sbreplay; do
    expect 0 starbeat map install "$golden/$file"
done
cp "$golden/2/speed.sbsave" "$home/saves/continue.sbsave"
cp "$golden/2/sharing/progress.ini" "$home/progress/two-errands.ini"
echo 'not yet a map' >"$home/maps/Ünfinished 1.ini"
{ printf '[progress]\nformat = 3\n' && won duet 2 900 bronze && won halo 1 500 gold; } >"$home/progress.ini"
printf '[settings]\nformat = 2\nmusic_volume = 15\nrenderer = gles\n[keys]\nguard = J\n' >"$settings"
expect 0 starbeat backup mine.sbbackup
expect 1 starbeat backup "$home/maps/errand.ini"
says 'never replaces'
mv data first

# The other machine has a past of its own. The golden file was made just as this one is.
for backup in mine.sbbackup "$golden/3/home.sbbackup"; do
    rm -rf data config
    mkdir -p "$home"/{maps,saves} config/starbeat
    { cat "$golden/2/sharing/errand.ini" && echo '# Mine.'; } >"$home/maps/errand.ini"
    cp "$golden/2/master.sbsave" "$home/saves/continue.sbsave"
    { printf '[progress]\nformat = 3\n' && won duet 1 700 silver && won nova 4 800 bronze; } >"$home/progress.ini"
    printf '[settings]\nformat = 2\neffects_volume = 25\n' >"$settings"
    expect 0 starbeat backup "$backup" --restore
    has_won duet 2 700 silver
    has_won halo 1 500 gold
    has_won nova 4 800 bronze
    (($(grep -cE '^(music_volume = 15|effects_volume = 25|guard = J|renderer = auto)$' "$settings") == 4)) ||
        fail "the settings were not merged"
    grep -q Mine "$home/maps/errand.ini"
    cmp "$home/maps/errand-2.ini" first/starbeat/maps/errand.ini
    cmp "$home/saves/continue.sbsave" "$golden/2/master.sbsave"
    cmp "$home/saves/continue-2.sbsave" "$golden/2/speed.sbsave"
    for same in packs personalities replays progress 'maps/Ünfinished 1.ini'; do
        diff -r "$home/$same" "first/starbeat/$same"
    done
    before=$(list_files)
    expect 0 starbeat map install "$backup"
    [[ $(list_files) == "$before" ]] || fail "a second time changed something"
done

# Two machines' numbered saves are kept apart, and a pack keeps the map that it had by name.
rm -r data config
mkdir -p "$home"/{maps,packs,saves}
cp errand.ini "$home/maps/mine.ini"
printf '[pack]\nformat = 2\nname = Mine\n[level mine]\n' >"$home/packs/mine.ini"
cp "$golden/2/speed.sbsave" "$home/saves/earlier-30.sbsave"
cp mine.sbbackup again.sbbackup
expect 0 starbeat backup again.sbbackup
cmp again-earlier.sbbackup mine.sbbackup
rm -r "$home"/{packs,saves}
cp "$SOURCE_DIR/maps/duet.ini" "$home/maps/mine.ini"
expect 0 starbeat backup again.sbbackup --restore
[[ $(ls "$home/saves") == restored-30.sbsave ]] || fail "a restored save may be pruned"
grep -q '^code' "$home/packs/mine.ini" || fail "the pack names another map"

printf '[progress]\nformat = 99\n' >"$home/progress.ini"
expect 1 starbeat backup winless.sbbackup
says 'progress.ini:2'

rm -r data config
head -c -1 mine.sbbackup >short
expect 1 starbeat backup short --restore
says '^short: .*cut short'
sed 's/not yet a map/not yet a mop/' mine.sbbackup >altered
expect 1 starbeat map install altered
says '^altered: .*damaged'
[[ ! -e data && ! -e config ]] || fail "a refused backup wrote something"
