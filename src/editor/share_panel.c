#include "editor/share_panel.h"

#include <stdlib.h>
#include <string.h>

#include "ai/personality.h"
#include "base/text.h"
#include "editor/pack_screen.h"
#include "editor/share_buttons.h"
#include "ui/format.h"

/* Sets a key as a file's line would. False if a file could not have it. */
static bool set_key(Scenario *scenario, int key, const char *value) {
    Problems problems = {0};
    IniLine line = {.key = scenario_keys[key], .value = value, .word = value};
    bool read = scenario_read(scenario, key, &line, &problems);
    problems_free(&problems);
    return read;
}

bool share_panel_ai(App *app, Column *column, const char *label, const char *unset,
                    char name[RIVAL_NAME_BYTES]) {
    int step = widget_stepper(app->widgets, column_take(column, column->row), label,
                              *name ? format_player(name).text : unset);
    if (!step) {
        return false;
    }
    PersonalityList list = personality_list();
    int at = 0;
    while (at < list.count && strcasecmp(list.names[at], name) != 0) {
        at++;
    }
    Scenario chosen = {0};
    do {
        at = (at + step + list.count + 1) % (list.count + 1);
    } while (at < list.count &&
             (!set_key(&chosen, SCENARIO_RIVALS, list.names[at]) || *chosen.rivals[1]));
    memcpy(name, at < list.count ? chosen.rivals[0] : (Scenario){0}.rivals[0], RIVAL_NAME_BYTES);
    personality_list_free(&list);
    return true;
}

static void draw_typed(EditorState *editor, App *app, Column *column, int key) {
    Draft *draft = editor->document.draft;
    Scenario *scenario = &draft->design.scenario;
    bool par = key == SCENARIO_PAR;
    Field field = par ? FIELD_PAR : FIELD_SWARM;
    if (!field_text(editor, app, column_labelled(app, column, par ? "Par" : "Swarm", 110), field,
                    par ? "Such as 4:30" : "1", scenario_value(scenario, key).text)) {
        return;
    }
    *(par ? &scenario->par : &scenario->swarm) = 0;
    draft_touch(draft);
    if (*editor->fields[field] && !set_key(scenario, key, editor->fields[field])) {
        field_refuse(editor, par ? "par takes minutes and seconds, such as 4:30"
                                 : "the swarm factor is from 1 to 10000");
    }
    draft_touch(draft);
}

void share_panel_draw(EditorState *editor, App *app, Column *column) {
    Draft *draft = editor->document.draft;
    Scenario *scenario = &draft->design.scenario;
    int step = widget_stepper(app->widgets, column_take(column, column->row), "Seat",
                              scenario->seat ? look_faction_name(app->settings.look, scenario->seat)
                                             : "First");
    scenario->seat = (scenario->seat + step + FACTION_SLOTS) % FACTION_SLOTS;
    bool changed = share_panel_ai(app, column, "Rival", "Not set", scenario->rivals[0]) || step;
    if (!*scenario->rivals[0]) {
        *scenario->rivals[1] = '\0';
    } else if (layout_factions(&draft->layout) > 2 || *scenario->rivals[1]) {
        changed |= share_panel_ai(app, column, "Second", "The same", scenario->rivals[1]);
    }
    if (changed) {
        draft_touch(draft);
    }
    draw_typed(editor, app, column, SCENARIO_SWARM);
    draw_typed(editor, app, column, SCENARIO_PAR);
    column_take(column, 4);
    ShareWay way = share_buttons_draw(app, column_take(column, column->row), true);
    if (way) {
        draft_commit(draft);
        share_text(app, way, draft->text);
    }
    if (widget_button(app->widgets, column_take(column, column->row), "Make a pack",
                      BUTTON_PLAIN)) {
        app_push(app, pack_screen_create(editor->document.path ? draft->design.author : ""));
    }
    column_note(app, column,
                "Whoever gets the map plays it from this seat, against these rivals. A pack "
                "plays your saved maps in order, as a campaign.");
}
