#include "campaign/lessons.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "share/progress.h"

enum { PLAYER = 1, STEPS = 3, WAR_CHEST = 342 };

/* The stars of each map, in its order. */
enum { HOME, SECOND, THIRD, FOURTH };

typedef struct Script {
    const char *key; /* of its record, among the shipped levels' */
    const char *title, *moral, *mistake;
    const char *steps[STEPS];
    const char *stars;
    Grade (*tick)(Match *match);
    Prompt (*prompt)(const Learner *learner);
} Script;

static bool owns(const Match *match, int32_t star) {
    return match_sim(match)->stars[star].owner == PLAYER;
}

static int32_t bound_for(Match *match, int32_t faction, int32_t star) {
    const GroupList *groups = match_groups(match);
    int32_t count = 0;
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        count += group->owner == faction && group->to.star == star ? group->count : 0;
    }
    return count;
}

static bool is_seen_to(Match *match, int32_t star) {
    const Plans *plans = match_plans(match, PLAYER);
    bool planned = false;
    for (int32_t i = 0; i < plans->count; i++) {
        planned |= plans->plans[i].to.star == star;
    }
    return planned || owns(match, star) || bound_for(match, PLAYER, star) > 0;
}

static void launch(Match *match, int32_t from, int32_t to, bool guard) {
    match_order(match, &(Order){.faction = match_sim(match)->stars[from].owner,
                                .star = from,
                                .to = place_star(to),
                                .count = ALL_TROOPS,
                                .guard = guard});
}

static Grade enough_tick(Match *match) {
    const Sim *sim = match_sim(match);
    for (int32_t star = SECOND; star <= FOURTH; star++) {
        if (sim->stars[star].garrison[PLAYER] > 3 * STAR_COST / 2 &&
            sim->factions[PLAYER].stars == 2) {
            return GRADE_FAILED;
        }
    }
    return sim->factions[PLAYER].stars > FOURTH ? GRADE_PASSED : GRADE_PENDING;
}

static Prompt enough_prompt(const Learner *learner) {
    for (int32_t star = SECOND; star <= FOURTH; star++) {
        if (is_seen_to(learner->match, star)) {
            continue;
        }
        return learner->selected[HOME]
                   ? (Prompt){1, to_give_job(learner, "an empty star"),
                              "Only the 100 that it needs will go. The rest stay selected.", star,
                              false}
                   : (Prompt){0, to_select(learner, "your star"),
                              "It has 300 troops: enough for three stars, if none are wasted.",
                              HOME, false};
    }
    return (Prompt){
        2, {"Three stars, from one selection"}, "No troop is left idle.", NO_STAR, true};
}

static Grade defence_tick(Match *match) {
    const Sim *sim = match_sim(match);
    if (sim->tick == TICKS_PER_BEAT) {
        launch(match, THIRD, SECOND, false);
    }
    bool over = sim->tick > 2 * TICKS_PER_BEAT && sim->tick % TICKS_PER_BEAT == 0 &&
                bound_for(match, 2, SECOND) == 0;
    return !owns(match, SECOND) ? GRADE_FAILED : over ? GRADE_PASSED : GRADE_PENDING;
}

static Prompt defence_prompt(const Learner *learner) {
    if (bound_for(learner->match, PLAYER, SECOND) > 0 ||
        learner->sim->stars[SECOND].garrison[PLAYER] > STAR_COST) {
        return (Prompt){2,
                        {"Now let them come"},
                        "The star itself stands 99 hits, and heals afterwards.",
                        NO_STAR,
                        true};
    }
    return learner->selected[HOME]
               ? (Prompt){1, to_give_job(learner, "the star in danger"),
                          "Just enough go to hold it, and they only guard.", SECOND, false}
               : (Prompt){0, to_select(learner, "your star with the troops"),
                          "A swarm is coming for the other one, which says how many it needs.",
                          HOME, false};
}

static Grade plans_tick(Match *match) {
    const Plans *plans = match_plans(match, PLAYER);
    for (int32_t i = 0; i < plans->count; i++) {
        const Plan *plan = &plans->plans[i];
        if (plan->waiting && plan->launch_count == 1 && plan->launches[0].star == HOME &&
            match_sim(match)->stars[HOME].rally != NO_STAR) {
            return GRADE_FAILED;
        }
    }
    return owns(match, THIRD) && owns(match, FOURTH) ? GRADE_PASSED : GRADE_PENDING;
}

static Prompt plans_prompt(const Learner *learner) {
    if (learner->sim->stars[HOME].rally != SECOND) {
        const char *reason = "A rally sends each new troop on to where it is wanted.";
        return learner->selected[HOME]
                   ? (Prompt){0, to_rally(learner, "your front star"), reason, SECOND, false}
                   : (Prompt){0, to_select(learner, "your rear star"), reason, HOME, false};
    }
    for (int32_t star = THIRD; star <= FOURTH; star++) {
        const char *reason = "A job that you cannot afford yet waits, and then goes by itself.";
        if (!is_seen_to(learner->match, star)) {
            return learner->selected[SECOND]
                       ? (Prompt){1, to_give_job(learner, "the marked star"), reason, star, false}
                       : (Prompt){1, to_select(learner, "your front star"), reason, SECOND, false};
        }
    }
    return (Prompt){2, to_run_ahead(learner), "The match hurries on until something needs you.",
                    NO_STAR, false};
}

/* The garrison leaves after a while, and again whenever it has grown back, but never while a raid
 * is coming. */
static Grade raid_tick(Match *match) {
    const Sim *sim = match_sim(match);
    const Star *star = &sim->stars[SECOND];
    if (sim->tick >= 15 * TICKS_PER_BEAT && star->garrison[2] >= 3 * STAR_COST / 5 &&
        bound_for(match, PLAYER, SECOND) == 0) {
        launch(match, SECOND, THIRD, true);
    }
    bool spent = sim->factions[PLAYER].fought > 0 && sim->tick % TICKS_PER_BEAT == 0 &&
                 bound_for(match, PLAYER, SECOND) == 0;
    return star->owner != 2 ? GRADE_PASSED : spent ? GRADE_FAILED : GRADE_PENDING;
}

static Prompt raid_prompt(const Learner *learner) {
    if (bound_for(learner->match, PLAYER, SECOND) > 0) {
        return (Prompt){2,
                        {"Your raid is on its way"},
                        "That star cost 400 to raise, and 100 hits will empty it.",
                        NO_STAR,
                        true};
    }
    if (!learner->selected[HOME]) {
        return (Prompt){0, to_select(learner, "your star"),
                        "The enemy's bright star makes four troops a beat.", HOME, false};
    }
    return learner->sim->stars[SECOND].garrison[2] >
                   learner->sim->stars[HOME].garrison[PLAYER] - 190
               ? (Prompt){0,
                          {"Wait for its garrison to leave"},
                          learner->app->device == DEVICE_TOUCH
                              ? "Hold a finger on it: the forecast says that you have too few."
                              : "Aim at it meanwhile: the forecast says that you have too few.",
                          SECOND,
                          true}
               : (Prompt){1, to_send_to(learner, SECOND, "the bright star, now"),
                          "A star falls to 100 hits, whatever its level.", SECOND, false};
}

static Grade third_party_tick(Match *match) {
    const Sim *sim = match_sim(match);
    if (sim->stars[SECOND].garrison[2] >= WAR_CHEST && sim->factions[PLAYER].fought == 0 &&
        bound_for(match, PLAYER, SECOND) + bound_for(match, PLAYER, THIRD) == 0) {
        launch(match, SECOND, THIRD, false);
    }
    bool spent = sim->factions[PLAYER].fought > 0 && sim->tick % TICKS_PER_BEAT == 0 &&
                 bound_for(match, PLAYER, SECOND) + bound_for(match, PLAYER, THIRD) == 0;
    return sim->factions[PLAYER].stars > 1 ? GRADE_PASSED : spent ? GRADE_FAILED : GRADE_PENDING;
}

static Prompt third_party_prompt(const Learner *learner) {
    if (bound_for(learner->match, PLAYER, SECOND) + bound_for(learner->match, PLAYER, THIRD) > 0) {
        return (Prompt){2,
                        {"Your swarm is on its way"},
                        "Troops that others fight are troops that you need not.",
                        NO_STAR,
                        true};
    }
    if (learner->sim->stars[SECOND].garrison[2] > WAR_CHEST / 2) {
        return (Prompt){0,
                        {"Send nothing yet"},
                        "Each rival has more than you, and whoever fights first is weakest.",
                        NO_STAR,
                        true};
    }
    const char *reason = "One has thrown everything at the other, and left its home bare.";
    return learner->selected[HOME]
               ? (Prompt){1, to_send_to(learner, SECOND, "the bare star"), reason, SECOND, false}
               : (Prompt){1, to_select(learner, "your star"), reason, HOME, false};
}

#define STAR(name, x, y) "[star " #name "]\nx = " #x "\ny = " #y "\n"
#define HELD(owner, troops) "owner = " #owner "\ntroops = " #troops "\n"

static const Script scripts[LESSON_COUNT] = {
    {"lesson-enough",
     "Just enough",
     "Send what each job needs, and keep the rest for the next.",
     "One star got troops that the other two needed.",
     {"Select", "Give three jobs", "Build"},
     STAR(home, -300, 0) HELD(1, 300) STAR(a, -40, 170) STAR(b, 40, 0) STAR(c, -40, -170)
         STAR(rival, 620, 0) HELD(2, 0) STAR(far, 620, -330),
     enough_tick,
     enough_prompt},
    {"lesson-defence",
     "Defending",
     "You can see every attack coming, and what it will take to stop it.",
     "Your star fell before enough troops came to guard it.",
     {"Select", "Guard", "Hold"},
     STAR(home, -560, -120) HELD(1, 250) STAR(outpost, -300, 100) HELD(1, 10) STAR(rival, 620, 100)
         HELD(2, 230) STAR(far, 620, -330),
     defence_tick,
     defence_prompt},
    {"lesson-plans",
     "Rallies and plans",
     "Say once what you want, and skip the waiting.",
     "A plan waited at your rear star, whose troops all rally away.",
     {"Rally", "Plan two stars", "Run ahead"},
     STAR(rear, -480, 0) HELD(1, 0) "level = 3\nmax_level = 3\n" STAR(front, -180, 0) HELD(1, 0)
         STAR(a, 80, 140) STAR(b, 80, -140) STAR(rival, 620, 0) HELD(2, 0) STAR(far, 620, -330),
     plans_tick,
     plans_prompt},
    {"lesson-raid",
     "Raiding",
     "A star that cost 400 falls to 100, once its garrison is away.",
     "Your raid was too small for the troops that met it.",
     {"Wait", "Strike", "Destroy"},
     STAR(home, -420, 0) HELD(1, 260) STAR(prize, 0, 60)
         HELD(2, 300) "level = 4\nmax_level = 4\n" STAR(rival, 620, -260) HELD(2, 0),
     raid_tick,
     raid_prompt},
    {"lesson-third-party",
     "Let them fight",
     "With three in the sky, the one who waits for the other two wins.",
     "Your swarm was spent before it could take a star.",
     {"Wait", "Strike", "Take"},
     STAR(home, -480, -40) HELD(1, 280) STAR(first, 60, 190) HELD(2, 330) STAR(second, 480, -260)
         HELD(3, 330),
     third_party_tick,
     third_party_prompt},
};

const char *lesson_title(Lesson lesson) {
    return scripts[lesson].title;
}

const char *lesson_moral(Lesson lesson) {
    return scripts[lesson].moral;
}

Lesson lesson_for(CauseKind mistake) {
    switch (mistake) {
    case CAUSE_EMPTIED:
    case CAUSE_OVERRUN:
        return LESSON_DEFENCE;
    case CAUSE_REPULSED:
        return LESSON_RAID;
    case CAUSE_FEUD:
        return LESSON_THIRD_PARTY;
    case CAUSE_OUTGROWN:
        return LESSON_PLANS;
    case CAUSE_BEHIND:
        return LESSON_ENOUGH;
    default:
        return LESSON_COUNT;
    }
}

uint32_t lessons_done(void) {
    Progress *progress = memory_new(1, sizeof *progress);
    Error error; /* the title reports it */
    progress_read(SHIPPED_PACK, progress, &error);
    uint32_t done = progress_find(progress, TUTORIAL_LEVEL) ? TUTORIAL_DONE : 0;
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        done |= progress_find(progress, scripts[lesson].key) ? 1U << lesson : 0;
    }
    free(progress);
    return done;
}

bool lesson_store_done(Lesson lesson, int32_t ticks, Error *error) {
    return progress_store_win(SHIPPED_PACK, (Win){scripts[lesson].key, ticks, DIFFICULTY_BRISK},
                              error);
}

Match *lesson_match(Lesson lesson, Error *error) {
    char *text = text_format("[map]\nformat = 1\nname = %s\n%s", scripts[lesson].title,
                             scripts[lesson].stars);
    Map *map = map_parse(text, strlen(text), scripts[lesson].title, error);
    free(text);
    MatchSetup setup = {
        .map = map, .seed = 1, .players = {NULL, PLAYER_HUMAN, "idle", "idle"}, .live = true};
    Match *match = map ? match_create(&setup, error) : NULL;
    map_destroy(map);
    return match;
}

/* No lesson has a use for troops in the open sky, or can be finished without them. */
static bool has_strayed(Match *match) {
    const Group *strays = lesson_strays(match);
    return strays && strays->count >= STAR_COST;
}

Grade lesson_tick(Lesson lesson, Match *match) {
    Grade grade = scripts[lesson].tick(match);
    bool on_the_beat = match_sim(match)->tick % TICKS_PER_BEAT == 0;
    return grade == GRADE_PENDING && on_the_beat && has_strayed(match) ? GRADE_FAILED : grade;
}

const char *lesson_mistake(Lesson lesson, Match *match) {
    return has_strayed(match) ? "You sent your troops to the open sky, where they only wait."
                              : scripts[lesson].mistake;
}

void lesson_draw(Lesson lesson, LessonPanel *panel, const Learner *learner) {
    Prompt prompt = scripts[lesson].prompt(learner);
    prompt = lesson == LESSON_PLANS ? prompt : lesson_mind_rallies(learner, prompt);
    lesson_panel_draw(panel, learner, scripts[lesson].steps, STEPS, prompt, false);
}
