#include "ai/senses.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    /* The amounts that are sensed as a half. */
    SOME_TROOPS = 150,
    SOME_FLIGHT = 400,
    SOME_LEVELS = 4,
    SOME_PRODUCTION = 12,
    SOME_BEATS = 30,

    RAID = 120,   /* troops */
    NEARBY = 800, /* ticks: stars count for less up to this far */
};

static const int32_t sights[SIGHTS] = {100, 280, 520, 860}; /* ticks */

static int16_t softened(int32_t value, int32_t half) {
    value = clamp_i32(value, -(1 << 22), 1 << 22);
    return (int16_t)(value * SENSE_ONE / (abs(value) + half));
}

static int16_t share_of(int32_t part, int32_t whole) {
    return (int16_t)clamp_i32((int32_t)((int64_t)part * SENSE_ONE / max_i32(whole, 1)), -SENSE_ONE,
                              SENSE_ONE);
}

static int16_t lead_of(int32_t ours, int32_t theirs, int32_t least) {
    return softened(ours - theirs, (ours + theirs) / 5 + least);
}

/* What is the same for many stars. */
typedef struct Overview {
    Totals totals[FACTION_SLOTS];
    int16_t levels[4][CHART_STARS];              /* from SENSE_NEAR_GROUND on */
    int16_t foreign[FACTION_SLOTS][CHART_STARS]; /* FAR for a star that is not the faction's */
    int32_t bound[2][CHART_STARS];               /* the enemies' fleets, and ours */
    int16_t by_rival[FACTION_SLOTS][SENSE_COUNT];
} Overview;

static void sense_match(int16_t *senses, const Overview *overview, const Position *position,
                        const Stance *stance, int32_t rival) {
    const StarChart *chart = position->chart;
    const Totals *ours = &overview->totals[stance->me];
    for (int i = 0; i < position_sides(position) - 1; i++) {
        const Totals *theirs = &overview->totals[i ? third_of(stance->me, rival) : rival];
        senses[SENSE_PRODUCTION_LEAD + i] = lead_of(ours->production, theirs->production, 1);
        senses[SENSE_TROOP_LEAD + i] = lead_of(ours->troops, theirs->troops, STAR_COST);
    }
    int32_t points = position->sides[stance->me].points, theirs = position->sides[rival].points;
    senses[SENSE_POINT_LEAD] = softened(points - theirs, chart->points / 4 + 1);
    senses[SENSE_CROWN_LEAD] = softened(ours->crowns - overview->totals[rival].crowns, 1);
    senses[SENSE_RACE] = share_of(max_i32(points, theirs), chart->points);
    senses[SENSE_ENMITY] = share_of(stance->enmity[rival] - 100, 100);
    const Dossier *record = &stance->records[rival];
    senses[SENSE_PRESSED] = softened(record->pressed, 2 * SOME_BEATS);
    senses[SENSE_ANSWERED] = share_of(record->answered, record->pressed + SOME_BEATS / 2);
    senses[SENSE_LUCK] = softened(record->razed * SOME_BEATS - record->pressed, 2 * SOME_BEATS);
    senses[SENSE_LOSSES] = softened(stance->losses, SOME_LEVELS);
    senses[SENSE_SWERVES] = stance->traits->swerve ? SENSE_ONE : 0;

    int32_t ground = 0, room = 0, all = 0, charted = 0;
    for (int32_t star = 0; star < chart->star_count; star++) {
        ground += overview->levels[0][star];
        room += overview->levels[1][star];
        charted += overview->levels[2][star];
        all += chart->stars[star].max_level;
    }
    senses[SENSE_PRODUCTION] = softened(ours->production, SOME_PRODUCTION);
    senses[SENSE_ARMY] = softened(ours->troops, 4 * SOME_TROOPS);
    senses[SENSE_HOARD] = softened(ours->troops, SOME_BEATS * ours->production + 1);
    senses[SENSE_OUR_ROOM] = share_of(room, room + charted);
    senses[SENSE_GROUND] = share_of(ground, all);
    senses[SENSE_SPACING] = softened(chart->spacing - SOME_FLIGHT, SOME_FLIGHT / 2);
    senses[SENSE_NERVE] = share_of(stance->nerve, 100);
}

static void take_overview(Overview *overview, const Position *position, const Stance *stance) {
    const StarChart *chart = position->chart;
    memset(overview, 0, sizeof *overview);
    position_totals(position, overview->totals);
    for (int32_t star = 0; star < chart->lanes; star++) {
        Holding holding = star < chart->star_count ? position->stars[star] : (Holding){0};
        int32_t room = star < chart->star_count ? chart->stars[star].max_level - holding.level : 0;
        bool ours = holding.owner == stance->me;
        overview->levels[ours][star] = (int16_t)(ours || !holding.owner ? room : 0);
        overview->levels[ours ? 2 : 3][star] = (int16_t)holding.level;
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            overview->foreign[faction][star] = holding.owner == faction ? 0 : FAR;
        }
    }
    for (int32_t i = chart->star_count; i < position->force_count; i++) {
        const Force *fleet = &position->forces[i];
        if (fleet->goal < chart->star_count) {
            overview->bound[fleet->owner == stance->me][fleet->goal] += fleet->count;
        }
    }
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        if (rival != stance->me) {
            sense_match(overview->by_rival[rival], overview, position, stance, rival);
        }
    }
}

static void sense_holding(int16_t *senses, const Position *position, const Stance *stance,
                          int32_t star) {
    const Holding *holding = &position->stars[star];
    const ChartStar *charted = &position->chart->stars[star];
    bool paid_by_us = (holding->owner ? holding->owner : holding->claimant) == stance->me;
    senses[holding->owner == stance->me ? SENSE_OURS
           : holding->owner             ? SENSE_THEIRS
                                        : SENSE_EMPTY] = SENSE_ONE;
    senses[SENSE_LEVEL] = softened(holding->level, 1 + SOME_LEVELS / 4);
    senses[SENSE_ROOM] = softened(charted->max_level - holding->level, 1 + SOME_LEVELS / 4);
    senses[SENSE_FULL] = holding->level == charted->max_level ? SENSE_ONE : 0;
    senses[paid_by_us ? SENSE_OUR_PROGRESS : SENSE_THEIR_PROGRESS] =
        share_of(holding->progress, STAR_COST);
    senses[SENSE_DAMAGE] = share_of(holding->damage, STAR_COST);
    if (charted->crown) {
        senses[SENSE_CROWN] = SENSE_ONE;
        senses[SENSE_CROWN_WORTH] = softened(stance->crown_worth, 4 * SOME_TROOPS);
    }
    senses[SENSE_DOOM] = charted->emptied_at ? SENSE_ONE : 0;
    senses[SENSE_AIMED] =
        stance->intents[star].aimed
            ? softened(SOME_BEATS / 2 + stance->intents[star].aimed_for, SOME_BEATS)
            : 0;
}

/* The troops that a faction has, or will make, that could be there within each sight. Returns
 * the flight of the last that a raid would need. */
static int32_t count_in_sight(int32_t *troops, const Position *position, const StarReach *reach,
                              Comers comers) {
    int32_t present = 0, rate = 0, rate_ticks = 0, muster = FAR;
    for (int sight = 0; sight < SIGHTS; sight++) {
        for (; comers.first < comers.end && comers.first->ticks <= sights[sight]; comers.first++) {
            present += position->forces[comers.first->force].count;
            muster = present >= RAID ? min_i32(muster, comers.first->ticks) : FAR;
            rate += reach->rates[comers.first->force];
            rate_ticks += reach->rates[comers.first->force] * comers.first->ticks;
        }
        troops[sight] = present + (rate * sights[sight] - rate_ticks) / TICKS_PER_BEAT;
    }
    return muster;
}

static void sense_neighbours(int16_t *senses, const Overview *overview, const StarChart *chart,
                             int32_t star, const int32_t *parties) {
    Times times = chart->times[star], nearness;
    times.ticks[star] = FAR;
    for (int32_t other = 0; other < (chart->lanes & ~7); other++) {
        nearness.ticks[other] =
            (int16_t)(times.ticks[other] < NEARBY ? NEARBY - times.ticks[other] : 0);
    }
    for (int kind = 0; kind < COUNT_OF(overview->levels); kind++) {
        int32_t levels = 0;
        for (int32_t other = 0; other < (chart->lanes & ~7); other++) {
            levels += nearness.ticks[other] * overview->levels[kind][other];
        }
        senses[SENSE_NEAR_GROUND + kind] = softened(levels, SOME_LEVELS * NEARBY / 2);
    }
    for (int party = 0; party < PARTIES; party++) {
        int16_t least = FAR;
        for (int32_t other = 0; other < (chart->lanes & ~7); other++) {
            int16_t ticks =
                (int16_t)(times.ticks[other] + overview->foreign[parties[party]][other]);
            least = ticks < least ? ticks : least;
        }
        senses[SENSE_NEIGHBOUR + party] = (int16_t)(SENSE_ONE - softened(least, SOME_FLIGHT));
    }
}

void senses_take(Senses *senses, const Position *position, const StarReach *reach,
                 const Stance *stance) {
    Overview overview;
    take_overview(&overview, position, stance);
    int32_t me = stance->me, a = me % MAX_FACTIONS + 1, b = third_of(me, a);
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        int32_t owner = position->stars[star].owner;
        bool first = position->sides[a].playing && reach->sway[a][star] >= reach->sway[b][star];
        int32_t rival = owner && owner != me ? owner : first ? a : b;
        int32_t parties[PARTIES] = {me, rival, third_of(me, rival)}, troops[PARTIES][SIGHTS];
        int16_t *of = senses->of[star];
        memcpy(of, overview.by_rival[rival], sizeof senses->of[star]);
        sense_holding(of, position, stance, star);
        sense_neighbours(of, &overview, position->chart, star, parties);
        of[SENSE_OURS_BOUND] = softened(overview.bound[1][star], SOME_TROOPS / 2);
        of[SENSE_THEIRS_BOUND] = softened(overview.bound[0][star], SOME_TROOPS / 2);
        for (int party = 0; party < PARTIES; party++) {
            of[SENSE_SWAY + party] = share_of(reach->sway[parties[party]][star], WHOLE_SWAY);
            int32_t muster = count_in_sight(troops[party], position, reach,
                                            reach_comers(reach, star, parties[party]));
            of[SENSE_MUSTER + party] = (int16_t)(SENSE_ONE - softened(muster, SOME_FLIGHT));
            for (int sight = 0; sight < SIGHTS; sight++) {
                of[SENSE_TROOPS + party * SIGHTS + sight] =
                    softened(troops[party][sight], SOME_TROOPS);
            }
        }
        for (int sight = 0; sight < SIGHTS; sight++) {
            of[SENSE_ODDS + sight] =
                softened(troops[PARTY_US][sight] - troops[PARTY_RIVAL][sight], SOME_TROOPS);
        }
    }
}
