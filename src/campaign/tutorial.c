#include "campaign/tutorial.h"

#include <assert.h>

#include "share/progress.h"

enum { HOME, EMPTY, RIVAL, STAR_COUNT };
enum { PLAYER = 1, OPPONENT = 2 };
enum { SELECT, SEND, BUILD, UPGRADE, ATTACK, STEPS };

/* The troops at home pay for the build and the upgrade, so that nobody has to wait. */
static const char map_text[] = "[map]\nformat = 1\nname = First Steps\n"
                               "[star home]\nx = -330\ny = 20\nowner = 1\ntroops = 330\n"
                               "[star empty]\nx = -60\ny = 60\n"
                               "[star rival]\nx = 330\ny = 30\nowner = 2\nmax_level = 1\n";

static const char *const step_names[STEPS] = {"Select", "Send", "Build", "Upgrade", "Just enough"};

Map *tutorial_map(void) {
    Error error;
    Map *map = map_parse(map_text, sizeof map_text - 1, TUTORIAL_LEVEL, &error);
    assert(map);
    return map;
}

MatchSetup tutorial_setup(const Map *map) {
    return (MatchSetup){.map = map,
                        .seed = 1,
                        .players = {[PLAYER] = "human", [OPPONENT] = "idle"},
                        .tag = TUTORIAL_LEVEL};
}

bool tutorial_suits(const Sim *sim) {
    return sim->star_count == STAR_COUNT;
}

static int32_t troops_bound_for(Match *match, int32_t star) {
    const GroupList *groups = match_groups(match);
    int32_t count = 0;
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        count +=
            group->owner == PLAYER && group->to.star == star && group->spends ? group->count : 0;
    }
    return count;
}

static Prompt upgrade_prompt(const Learner *learner) {
    const App *app = learner->app;
    const Star *stars = learner->sim->stars;
    int32_t coming = troops_bound_for(learner->match, EMPTY);
    int32_t star = stars[HOME].garrison[PLAYER] + stars[HOME].progress >
                           stars[EMPTY].garrison[PLAYER] + stars[EMPTY].progress + coming
                       ? HOME
                       : EMPTY;
    star = learner->selected[HOME] != learner->selected[EMPTY]
               ? (learner->selected[HOME] ? HOME : EMPTY)
               : star;
    Prompt prompt = {.step = UPGRADE,
                     .reason = "100 more upgrade a star, and it makes two troops a beat.",
                     .star = star};
    const Plans *plans = match_plans(learner->match, PLAYER);
    int32_t planned =
        plans->count > 0 && plans->plans[0].level > 1 ? plans->plans[0].to.star : NO_STAR;
    if (planned != NO_STAR) {
        prompt.deed = format_text("It upgrades as soon as it has the troops");
        prompt.star = planned;
        prompt.waits = true;
    } else if (troops_bound_for(learner->match, star) + stars[star].progress >= STAR_COST) {
        prompt.deed = format_text("Upgrading: %d of 100", stars[star].progress);
        prompt.waits = true;
    } else if (!learner->selected[star]) {
        prompt.deed = to_select(learner, star == EMPTY ? "your new star" : "your first star");
    } else {
        prompt.deed = app->device == DEVICE_TOUCH ? format_text("Tap Upgrade, below")
                                                  : to_send_to(learner, star, "the same star");
    }
    return prompt;
}

static Prompt attack_prompt(const Learner *learner) {
    const App *app = learner->app;
    Prompt prompt = {
        .step = ATTACK, .reason = "An attack can draw on several stars at once.", .star = RIVAL};
    const Plans *plans = match_plans(learner->match, PLAYER);
    int32_t sources = 0; /* of a planned attack: one star alone may never have enough */
    for (const Plan *plan = plans->plans; plan < plans->plans + plans->count; plan++) {
        sources = plan->to.star == RIVAL ? (plan->waiting ? plan->launch_count : 2) : sources;
    }
    if (troops_bound_for(learner->match, RIVAL) > 0) {
        prompt.deed = format_text("Your swarm is on its way");
        prompt.reason = "Troops cancel one for one, and then 100 more destroy the star.";
        prompt.waits = true;
    } else if (sources > 1) {
        prompt.deed = to_run_ahead(learner);
        prompt.reason = "The attack sets out by itself, as soon as it has the troops.";
    } else if (learner->selected[HOME] && learner->selected[EMPTY]) {
        ShortText star =
            format_text("the %s star", look_faction_name(app->settings.look, OPPONENT));
        prompt.deed =
            sources ? to_send_to(learner, RIVAL, star.text) : to_give_job(learner, star.text);
        prompt.reason = sources
                            ? "Your plan has only one star to draw on, so send all that you have."
                            : "That sends just enough to win it, as soon as you have them.";
    } else {
        prompt.star = NO_STAR;
        prompt.deed =
            app->device == DEVICE_TOUCH ? format_text("Tap Select all, below")
            : app->device == DEVICE_PAD
                ? format_text("Press Y to select all your troops")
                : format_text("Drag a box around your stars, or press %s",
                              bindings_label(&app->settings.bindings, ACTION_SELECT_ALL).text);
    }
    return prompt;
}

static Prompt prompt_of(const Learner *learner) {
    const App *app = learner->app;
    const Star *stars = learner->sim->stars;
    if (stars[EMPTY].owner == PLAYER) {
        return stars[HOME].level > 1 || stars[EMPTY].level > 1 ? attack_prompt(learner)
                                                               : upgrade_prompt(learner);
    }
    if (troops_bound_for(learner->match, EMPTY) > 0) {
        return (Prompt){BUILD, format_text("Building: %d of 100", stars[EMPTY].progress),
                        "100 troops make it yours. The rest stay to guard it.", NO_STAR, true};
    }
    if (stars[EMPTY].garrison[PLAYER] > 0 && !learner->selected[EMPTY]) {
        return (Prompt){SELECT, to_select(learner, "your troops at the empty star"),
                        "They only guard it, until they are sent to build it.", EMPTY, false};
    }
    if (learner->selected[EMPTY] && !learner->selected[HOME] && app->device == DEVICE_TOUCH) {
        return (Prompt){SELECT, to_select(learner, "your first star too"),
                        "A drag sends all that is selected.", HOME, false};
    }
    if (learner->selected_troops > 0) {
        return (Prompt){SEND, to_send_to(learner, EMPTY, "the empty star"),
                        "The troops you selected fly there.", EMPTY, false};
    }
    ShortText home = format_text("your %s star", look_faction_name(app->settings.look, PLAYER));
    return (Prompt){SELECT, to_select(learner, home.text), "It makes a troop on every beat.", HOME,
                    false};
}

void tutorial_draw(Tutorial *tutorial, const Learner *learner) {
    App *app = learner->app;
    Prompt prompt = prompt_of(learner);
    const Group *strays = lesson_strays(learner->match);
    bool straying =
        strays && (!learner->swarm_selected || learner->selected_troops < strays->count / 2);
    if (straying) {
        prompt = (Prompt){prompt.step, to_select(learner, "your troops in the open sky"),
                          "Troops sent to the sky wait there. You can select them again.", NO_STAR,
                          false};
        lesson_point_at(learner, strays->at);
    } else if (strays && prompt.step == UPGRADE) {
        ShortText deed = app->device == DEVICE_TOUCH ? format_text("Drag them to your first star")
                                                     : to_send(app, "your first star");
        prompt = (Prompt){UPGRADE, deed, "100 more upgrade a star.", HOME, false};
    } else if (!strays) {
        prompt = lesson_mind_rallies(learner, prompt);
    }
    lesson_panel_draw(&tutorial->panel, learner, step_names, STEPS, prompt, true);
    if (straying && !tutorial->straying) {
        app_trace(app, "lesson strays");
    }
    tutorial->straying = straying;
}
