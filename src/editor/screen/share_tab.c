#include "editor/screen/share_tab.h"

#include "editor/screen/pack_screen.h"
#include "editor/screen/share_buttons.h"
#include "ui/page.h"

static void draw_players(Form *form) {
    Scenario *scenario = &form->draft->design.scenario;
    Look look = form->app->settings.look;
    int step = form_stepper(form, "Seat",
                            scenario->seat ? look_faction_name(look, scenario->seat) : "First");
    scenario->seat = (scenario->seat + step + FACTION_SLOTS) % FACTION_SLOTS;
    bool changed = form_ai(form, "Rival", "Not set", scenario->rivals[0]) || step;
    if (!*scenario->rivals[0]) {
        *scenario->rivals[1] = '\0';
    } else if (layout_factions(&form->draft->layout) > 2 || *scenario->rivals[1]) {
        changed |= form_ai(form, "Second", "The same", scenario->rivals[1]);
    }
    if (changed) {
        draft_touch(form->draft);
    }
}

static void draw_typed(Form *form, int key, const char *label, const char *hint, const char *rule) {
    Scenario *scenario = &form->draft->design.scenario;
    const char *text =
        form_text(form, form_labelled(form, label, 110), hint, scenario_value(scenario, key).text);
    if (!text) {
        return;
    }
    if (!scenario_set(scenario, key, text)) {
        form_refuse(form, rule);
    }
    draft_touch(form->draft);
}

void share_tab_draw(const EditorState *editor, Form *form) {
    Draft *draft = form->draft;
    draw_players(form);
    draw_typed(form, SCENARIO_SWARM, "Swarm", "1", "the swarm factor is from 1 to 10000");
    draw_typed(form, SCENARIO_PAR, "Par", "Such as 4:30",
               "par takes minutes and seconds, such as 4:30");
    cut_top(&form->room, 9, 0);
    ShareWay way = share_buttons_draw(form->app, form_row(form), true);
    if (way) {
        draft_commit(draft);
        share_text(form->app, way, draft->text);
    }
    if (form_button(form, form_row(form), "Make a pack", false)) {
        app_push(form->app, pack_screen_create(editor->document.path ? draft->design.author : ""));
    }
    form_note(form, "Whoever gets the map plays it from this seat, against these rivals. A pack "
                    "plays your saved maps in order, as a campaign.");
}
