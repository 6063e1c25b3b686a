/* The commands of `starbeat`, one to a file. */
#pragma once

#include "base/command_line.h"

extern const Command play_command;
extern const Command sim_command;
extern const Command replay_command;
extern const Command review_command;
extern const Command tournament_command;
extern const Command host_command;
extern const Command join_command;
extern const Command serve_command;
extern const Command edit_command;
extern const Command map_check_command;
extern const Command map_analyze_command;
extern const Command map_generate_command;
extern const Command map_import_command;
extern const Command map_share_command;
extern const Command map_install_command;
extern const Command music_check_command, backup_command;

/* All of them in the order of `starbeat --help`, and then NULL. */
extern const Command *const starbeat_commands[];

/* Opens the title screen, after bringing in a file or a code unless that is NULL. Returns the exit
 * status. */
int menu_run(const char *file);
