#include "predict/inbound.h"

int32_t by_lot(int32_t troops, int32_t share, int32_t doubt, bool against, int32_t pool) {
    int64_t all = max_i32(max_i32(pool, troops), 1);
    int64_t lots =
        share % 1000 ? fixed_sqrt((uint64_t)(all * share * (1000 - share))) * troops / all : 0;
    int64_t sample = (int64_t)troops * doubt / 16;
    int64_t luck =
        lots && sample
            ? 16 * (int64_t)fixed_sqrt((uint64_t)(lots / 16 * (lots / 16) + sample * sample))
            : lots + 16 * sample;
    int64_t thousandths = (int64_t)troops * share + (against ? -4 * luck : 4 * luck + 999);
    return clamp_i32((int32_t)(thousandths / 1000), 0, troops);
}

/* How a faction's flights fare together in the case that is being tried. */
typedef struct Fortune {
    int32_t pool;    /* its troops that have a chance of not landing */
    int32_t rivals;  /* that they have yet to meet on the way */
    int32_t waylaid; /* that the senders might take from them in the open */
} Fortune;

static int32_t lost_on_the_way(const Ambush *ambush, int32_t troops, int scenario, bool weak,
                               Fortune *fortune) {
    if (ambush->rivals == 0 || fortune->rivals == 0) {
        return 0;
    }
    int32_t most = min_i32(min_i32(by_lot(troops, ambush->exposed, 0, false, 0), ambush->rivals),
                           fortune->rivals);
    int32_t least =
        min_i32(by_lot(min_i32(troops, ambush->toll), ambush->doomed, 0, true, 0), most);
    int32_t lost = scenario == LIKELY ? (least + most) / 2 : weak ? most : least;
    /* Two flights may pass one garrison, which takes its toll only once. */
    fortune->rivals = weak || scenario == LIKELY || lost == 0 ? fortune->rivals - lost : 0;
    return lost;
}

/* Works out the troops in each wave. */
static void thin_out(Inbound *inbound, int scenario, Fortune *fortune) {
    bool weak = is_weak(scenario, inbound->faction), stream = inbound->kind == INBOUND_STREAM;
    int32_t troops = inbound->troops - inbound->taken;
    int32_t lost = lost_on_the_way(&inbound->ambush, troops, scenario, weak, fortune);
    int32_t waylaid = weak ? min_i32(troops - lost, fortune->waylaid) : 0;
    fortune->waylaid -= waylaid;
    lost += waylaid;
    inbound->circling = inbound->circled = 0;
    int32_t pool = inbound->waves[WAVES - 1].least < 1000 ? fortune->pool : 0;
    for (int32_t w = 0, before = 0; w < WAVES; w++) {
        const LandingWave *wave = &inbound->waves[stream ? WAVES - 1 : w];
        int32_t landed =
            scenario == LIKELY ? (int32_t)((int64_t)(troops - lost) * wave->likely / 1000)
            : weak             ? by_lot(troops, wave->least, wave->doubt, true, pool) - lost
                   : min_i32(by_lot(troops, wave->most, wave->doubt, false, pool), troops - lost);
        inbound->landing[w] = max_i32(landed - before, 0);
        before += stream ? 0 : inbound->landing[w];
    }
}

void inbound_thin(Inbound *all, int count, const Traffic *traffic, int scenario) {
    /* Spenders and guards are kept apart, so that neither takes blows that could fall on the other.
     */
    Fortune fortunes[FACTION_SLOTS][2] = {0};
    Inbound *end = all + count;
    for (const Inbound *inbound = all; inbound < end; inbound++) {
        Fortune *fortune = &fortunes[inbound->faction][inbound->spends];
        int32_t share = inbound->waves[WAVES - 1].least;
        for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
            bool meets = inbound->kind == INBOUND_SENDER && inbound->ambush.swarms;
            int32_t troops = meets && side != inbound->faction ? inbound->troops : 0;
            fortunes[side][false].waylaid += troops;
            fortunes[side][true].waylaid += troops;
        }
        fortune->rivals = traffic->all_met[inbound->faction];
        if (share > 0 && share < 1000) {
            fortune->pool = min_i32(fortune->pool + inbound->troops - inbound->taken, TOO_MANY);
        }
    }
    for (Inbound *inbound = all; inbound < end; inbound++) {
        thin_out(inbound, scenario, &fortunes[inbound->faction][inbound->spends]);
    }
}
