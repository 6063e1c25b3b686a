#include "campaign/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "campaign/daily.h"
#include "match/scenario_setup.h"
#include "match/seat.h"
#include "platform/clock.h"
#include "platform/paths.h"

enum { HEAD_START = 100 };

static const char *const ladder[] = {"easy", "normal", "hard", "master"};

static Campaign *campaign_of_pack(const char *id, Pack *pack) {
    if (!pack) {
        return NULL;
    }
    Campaign *campaign = memory_new(1, sizeof *campaign);
    campaign->id = text_copy(id);
    campaign->pack = pack;
    if (!pack_id_is_reserved(id)) {
        pack_marks_make(pack, &campaign->marks);
    }
    return campaign;
}

Campaign *campaign_of_days(int days) {
    Progress *won = memory_new(1, sizeof *won);
    Error error; /* campaign_read_progress reports it */
    progress_read(DAILY_PACK, won, &error);
    Pack *pack = daily_pack(daily_day_of(clock_calendar_seconds()), days, won);
    free(won);
    return campaign_of_pack(DAILY_PACK, pack);
}

Campaign *campaign_create(const char *id, Error *error) {
    if (strcmp(id, DAILY_PACK) == 0) {
        return campaign_of_days(CONSTELLATION_SIZE);
    }
    char *path = pack_path(id);
    Pack *pack = pack_load(path, error);
    free(path);
    return campaign_of_pack(id, pack);
}

/* A tag may come from anyone's file, so it only chooses among the packs that there are. */
static Campaign *find_installed(const char *wanted, size_t length) {
    FileList packs = pack_list();
    Campaign *found = NULL;
    for (int i = 0; i < packs.count && !found; i++) {
        Error error;
        char *id = path_stem(packs.paths[i]);
        if (strlen(id) == length && memcmp(id, wanted, length) == 0) {
            found = campaign_create(id, &error);
        }
        free(id);
    }
    file_list_free(&packs);
    return found;
}

/* A level of the shipped pack is tagged with its bare name, and any other as PACK/LEVEL. */
static Campaign *open_tagged(const char *tag, const char **name) {
    const char *slash = strchr(tag, '/');
    *name = slash ? slash + 1 : tag;
    if (strncmp(tag, DAILY_PACK "/", sizeof DAILY_PACK) == 0) {
        return campaign_of_pack(DAILY_PACK, daily_pack_of(*name));
    }
    return !**name ? NULL
           : slash ? find_installed(tag, (size_t)(slash - tag))
                   : find_installed(SHIPPED_PACK, strlen(SHIPPED_PACK));
}

static Campaign *unless_no_level(Campaign *campaign, int level) {
    if (level == NO_LEVEL) {
        campaign_destroy(campaign);
        return NULL;
    }
    return campaign;
}

Campaign *campaign_of_tag(const char *tag, int *level) {
    const char *name = NULL;
    Campaign *campaign = open_tagged(tag, &name);
    *level = campaign ? pack_find(campaign->pack, name) : NO_LEVEL;
    return unless_no_level(campaign, *level);
}

static int level_with_map(const Campaign *campaign, const Map *played, const char *name) {
    const Pack *pack = campaign->pack;
    MapMark mark = map_mark(played, pack->author);
    int named = pack_find(pack, name);
    Error error;
    Map *map = named == NO_LEVEL ? NULL : pack_level_map(pack, named, &error);
    MapMark there = map ? map_mark(map, pack->author) : (MapMark){0};
    map_destroy(map);
    /* A saved match keeps its map's text, but not its level's scenario. */
    return there.map == mark.map && there.title == mark.title
               ? named
               : pack_marks_find(pack, &campaign->marks, mark, name);
}

Campaign *campaign_of_match(const MatchSetup *setup, int *level) {
    const char *name = NULL;
    Campaign *campaign = open_tagged(setup->tag, &name);
    *level = campaign ? level_with_map(campaign, setup->map, name) : NO_LEVEL;
    return unless_no_level(campaign, *level);
}

char *campaign_tag(const Campaign *campaign, int level) {
    const char *name = campaign->pack->levels[level].name;
    bool shipped = strcmp(campaign->id, SHIPPED_PACK) == 0;
    return shipped ? text_copy(name) : text_format("%s/%s", campaign->id, name);
}

void campaign_destroy(Campaign *campaign) {
    if (campaign) {
        pack_destroy(campaign->pack);
        free(campaign->id);
        free(campaign);
    }
}

bool campaign_read_progress(Campaign *campaign, Error *error) {
    const char *id = campaign->id;
    Error unheard; /* unmarked wins are read all the same, and no pack is replaced meanwhile */
    pack_progress_migrate(&unheard);
    if (pack_id_is_reserved(id) ? progress_read(id, &campaign->progress, error)
                                : pack_progress_read(id, campaign->pack, &campaign->marks,
                                                     &campaign->progress, error)) {
        *error = campaign->pack->warning;
    }
    return !*error->text;
}

const Record *campaign_record(const Campaign *campaign, int level) {
    return progress_find(&campaign->progress, campaign->pack->levels[level].name);
}

Difficulty campaign_medal(const Campaign *campaign, int level) {
    const Record *record = campaign_record(campaign, level);
    return record ? record->medal : DIFFICULTY_NONE;
}

int campaign_count_won(const Campaign *campaign, int constellation) {
    int wins = 0;
    for (int i = 0; i < campaign->pack->level_count; i++) {
        wins += (constellation == NO_CONSTELLATION ||
                 campaign->pack->levels[i].constellation == constellation) &&
                campaign_record(campaign, i);
    }
    return wins;
}

int campaign_wins_wanted(const Campaign *campaign, int before) {
    int needed = min_i32(WINS_TO_OPEN, campaign->pack->constellations[before].count);
    return max_i32(needed - campaign_count_won(campaign, before), 0);
}

bool campaign_reaches(const Campaign *campaign, int constellation) {
    int after = campaign->pack->constellations[constellation].after;
    return constellation == 0 || campaign_count_won(campaign, constellation) > 0 ||
           campaign_wins_wanted(campaign, constellation - 1) == 0 ||
           (after != NO_CONSTELLATION && campaign_wins_wanted(campaign, after) == 0);
}

int campaign_opener(const Campaign *campaign, int constellation) {
    int before = constellation - 1, after = campaign->pack->constellations[constellation].after;
    if (after == NO_CONSTELLATION) {
        return before;
    }
    if (campaign_reaches(campaign, after) != campaign_reaches(campaign, before)) {
        return campaign_reaches(campaign, after) ? after : before;
    }
    return campaign_wins_wanted(campaign, after) < campaign_wins_wanted(campaign, before) ? after
                                                                                          : before;
}

int campaign_level_after(const Campaign *campaign, int level) {
    const Pack *pack = campaign->pack;
    int here = level == NO_LEVEL ? NO_CONSTELLATION : pack->levels[level].constellation;
    if (here != NO_CONSTELLATION && here + 1 < pack->constellation_count &&
        campaign_wins_wanted(campaign, here) == 0 && campaign_count_won(campaign, here + 1) == 0) {
        return pack->constellations[here + 1].first;
    }
    for (int step = 1; step <= pack->level_count; step++) {
        int next = (level + step) % pack->level_count;
        if (!campaign_record(campaign, next) &&
            campaign_reaches(campaign, pack->levels[next].constellation)) {
            return next;
        }
    }
    return NO_LEVEL;
}

/* A personality counts as Normal. */
static int rung_of(const char *who) {
    for (int rung = 0; rung < COUNT_OF(ladder); rung++) {
        if (strcmp(who, ladder[rung]) == 0) {
            return rung;
        }
    }
    return 1;
}

/* Each rival moves a rung. Where the ladder ends, a head start makes the difference instead. */
MatchSetup campaign_match(const Map *map, Difficulty difficulty) {
    MatchSetup setup = setup_with_scenario((MatchSetup){.map = map});
    int seat = scenario_seat(&map->scenario, map->present);
    int step = (int)difficulty - DIFFICULTY_BRISK;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (faction == seat || !map->present[faction]) {
            continue;
        }
        const char *who = setup.players[faction] ? setup.players[faction] : "normal";
        int rung = rung_of(who) + step;
        if (rung < 0 || rung >= COUNT_OF(ladder) ||
            strcmp(seat_stand_in(ladder[rung]), ladder[rung]) != 0) {
            setup.extra_troops[step < 0 ? seat : faction] = HEAD_START;
        } else if (step != 0) {
            who = ladder[rung];
        }
        setup.players[faction] = who;
    }
    setup.players[seat] = PLAYER_HUMAN;
    return setup;
}

static bool seats_alike(const MatchSetup *a, const MatchSetup *b) {
    bool alike = true;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        alike &= a->extra_troops[faction] == b->extra_troops[faction] &&
                 (!a->players[faction] ||
                  (b->players[faction] && strcmp(a->players[faction], b->players[faction]) == 0));
    }
    return alike;
}

Difficulty campaign_difficulty_of(const Campaign *campaign, int level, const MatchSetup *setup) {
    Error error;
    Map *map = pack_level_map(campaign->pack, level, &error);
    Difficulty found = DIFFICULTY_BRISK;
    for (Difficulty tried = DIFFICULTY_CALM; map && tried <= DIFFICULTY_FIERCE; tried++) {
        MatchSetup other = campaign_match(map, tried);
        found = seats_alike(&other, setup) ? tried : found;
    }
    map_destroy(map);
    return found;
}

bool campaign_win(Campaign *campaign, int level, Difficulty difficulty, int32_t ticks,
                  Error *error) {
    Record record =
        progress_record_of((Win){campaign->pack->levels[level].name, ticks, difficulty});
    progress_merge(&campaign->progress, &record);
    record.mark = campaign->marks.of[level];
    return progress_store(campaign->id, record, error);
}
