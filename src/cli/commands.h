/* The commands of `starbeat`, one to a file. Each gets its arguments with its own name first, ready
 * for getopt_long, and returns the exit status. */
#pragma once

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* No status yet: the arguments were read, and the command is still to run. */
enum { KEEP_GOING = -1 };

int command_menu(int argc, char **argv);
int command_play(int argc, char **argv);
int command_sim(int argc, char **argv);
int command_replay(int argc, char **argv);
int command_tournament(int argc, char **argv);
int command_host(int argc, char **argv);
int command_join(int argc, char **argv);
int command_serve(int argc, char **argv);
int command_edit(int argc, char **argv);
int command_map_check(int argc, char **argv);
int command_map_analyze(int argc, char **argv);
int command_map_generate(int argc, char **argv);
int command_map_import(int argc, char **argv);
int command_map_share(int argc, char **argv);
int command_map_install(int argc, char **argv);
int command_music_check(int argc, char **argv);
