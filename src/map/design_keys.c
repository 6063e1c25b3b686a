#include "map/design_keys.h"

#include "map/design.h"
#include "sim/terrain/terrain.h"

#define OF_MAP(member) KEY_IN(Design, member)
#define OF_STAR(member) KEY_IN(DesignStar, member)
#define IN_THE_WORLD -WORLD_LIMIT, WORLD_LIMIT

static const KeyRule map_rules[MAP_KEYS] = {
    [MAP_VERSION] = {"format", &key_format, .low = 1, MAP_FORMAT, .required = true},
    [MAP_NAME] = {"name", &key_string, OF_MAP(name)},
    [MAP_AUTHOR] = {"author", &key_string, OF_MAP(author)},
    [MAP_ABOUT] = {"about", &key_string, OF_MAP(about)},
    [MAP_SYMMETRY] = {"symmetry", &key_word, OF_MAP(symmetry), 0, SYMMETRY_COUNT - 1,
                      .word = symmetry_name},
    [MAP_POINTS] = {"points", &key_optional, OF_MAP(points), 1, MOST_POINTS},
    [MAP_SCENARIO] = SCENARIO_RULES(Design),
};

static const KeyRule star_rules[STAR_KEYS] = {
    [STAR_RADIUS] = {"radius", &key_rounded, OF_STAR(radius), 0, WORLD_LIMIT * 3 / 2,
                     .required = true},
    [STAR_ANGLE] = {"angle", &key_rounded, OF_STAR(angle), -720, 720, .required = true},
    [STAR_X] = {"x", &key_rounded, OF_STAR(x), IN_THE_WORLD, .required = true},
    [STAR_Y] = {"y", &key_rounded, OF_STAR(y), IN_THE_WORLD, .required = true},
    [STAR_OWNER] = {"owner", &key_rounded, OF_STAR(owner), 0, MAX_FACTIONS,
                    .cure = "write a faction's number: 1 for blue, 2 for gold, 3 for rose, or 0 "
                            "for an empty star"},
    [STAR_LEVEL] = {"level", &key_rounded, OF_STAR(level), 0, MAX_LEVEL},
    [STAR_MAX_LEVEL] = {"max_level", &key_rounded, OF_STAR(max_level), 1, MAX_LEVEL},
    [STAR_TROOPS] = {"troops", &key_rounded, OF_STAR(troops), 0, TROOP_LIMIT},
    [STAR_ORBIT] = {"orbit", &key_optional, OF_STAR(orbit), -LONGEST_PERIOD, LONGEST_PERIOD},
    [STAR_ORBIT_X] = {"orbit_x", &key_rounded, OF_STAR(orbit_x), IN_THE_WORLD},
    [STAR_ORBIT_Y] = {"orbit_y", &key_rounded, OF_STAR(orbit_y), IN_THE_WORLD},
    [STAR_CROWN] = {"crown", &key_flag, OF_STAR(crown)},
    [STAR_COPY] = {"copy", &key_flag, OF_STAR(copy)},
};

const KeyTable map_table = {"map", map_rules, MAP_KEYS};
const KeyTable star_table = {"star", star_rules, STAR_KEYS};
