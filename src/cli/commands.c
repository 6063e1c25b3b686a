#include "cli/commands.h"

const Command *const starbeat_commands[] = {
    &play_command,        &sim_command,         &replay_command,
    &review_command,      &tournament_command,  &host_command,
    &join_command,        &serve_command,       &edit_command,
    &map_check_command,   &map_analyze_command, &map_generate_command,
    &map_import_command,  &map_share_command,   &map_install_command,
    &music_check_command, &backup_command,      NULL,
};
